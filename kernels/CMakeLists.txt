# Those of spamm/ belong to the library in engine/spamm.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cu)
list(FILTER sources EXCLUDE REGEX "/kernels/spamm/")

warpscope_library(kernels SOURCES ${sources} LINKS CUDA::cudart_static)
set_target_properties(kernels PROPERTIES UNITY_BUILD OFF)
# Its distances must round as the CPU's do.
set_source_files_properties(course/neighbours.cu PROPERTIES COMPILE_OPTIONS --fmad=false)
