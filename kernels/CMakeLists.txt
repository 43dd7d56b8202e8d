file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cu)
set(spamm_sources ${sources})
list(FILTER spamm_sources INCLUDE REGEX "/kernels/spamm/")
list(REMOVE_ITEM sources ${spamm_sources})

warpscope_library(kernels SOURCES ${sources} LINKS CUDA::cudart_static)
warpscope_library(spamm_kernels SOURCES ${spamm_sources} LINKS CUDA::cudart_static)
set_target_properties(kernels spamm_kernels PROPERTIES UNITY_BUILD OFF)
# Its distances must round as the CPU's do.
set_source_files_properties(course/neighbours.cu PROPERTIES COMPILE_OPTIONS --fmad=false)
