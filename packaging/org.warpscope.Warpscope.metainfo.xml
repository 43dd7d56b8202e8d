<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.warpscope.Warpscope</id>
  <name>Warpscope</name>
  <summary>See what a GPU really does</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Warpscope runs verified experiments on NVIDIA cards and charts them as they run: bandwidth,
      stream overlap, sparse matrix products and a course of kernels. It presents lessons, and
      exports figures. With no card it runs on the CPU and replays recordings, or uses a server.
    </p>
  </description>
  <launchable type="desktop-id">warpscope.desktop</launchable>
  <provides>
    <binary>warpscope</binary>
    <binary>warpscope-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
