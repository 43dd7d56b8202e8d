<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.warpscope.Warpscope</id>
  <name>Warpscope</name>
  <summary>See what a GPU really does</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Warpscope runs verified experiments on NVIDIA GPUs and charts them as they run: bandwidth,
      stream overlap, sparse matrix products and a course on CUDA kernels. It presents lessons, and
      exports figures. With no GPU it runs on the CPU, replays recordings, or uses a server's GPUs.
    </p>
  </description>
  <launchable type="desktop-id">warpscope.desktop</launchable>
  <provides>
    <binary>warpscope</binary>
    <binary>warpscope-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
