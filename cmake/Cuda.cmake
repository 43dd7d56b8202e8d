# Finds the CUDA toolkit, and sets WARPSCOPE_CUDA to whether this build uses it.
set(WARPSCOPE_CUDA AUTO CACHE STRING "Build the GPU paths: ON, OFF, or AUTO for a toolkit that is there")
set(WARPSCOPE_ARCHITECTURES "75;80;86;89;90a;120" CACHE STRING
  "GPU architectures to hold code for, where the toolkit knows them")

if(WARPSCOPE_CUDA)
  find_package(CUDAToolkit 12 QUIET)
  if(CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE)
    set(WARPSCOPE_CUDA ON)
  elseif(WARPSCOPE_CUDA STREQUAL "AUTO")
    message(STATUS "No CUDA toolkit, version 12 or later: building without the GPU paths")
    set(WARPSCOPE_CUDA OFF)
  else()
    message(FATAL_ERROR "WARPSCOPE_CUDA is ON, and there is no CUDA toolkit, version 12 or later")
  endif()
endif()
set(WARPSCOPE_USES_CUDA ${WARPSCOPE_CUDA} CACHE INTERNAL "For the run script")
if(NOT WARPSCOPE_CUDA)
  return()
endif()

execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} --list-gpu-code OUTPUT_VARIABLE known_code)
set(CMAKE_CUDA_ARCHITECTURES "")
foreach(architecture IN LISTS WARPSCOPE_ARCHITECTURES)
  string(REGEX REPLACE "a$" "" family ${architecture})
  if(known_code MATCHES "sm_${family}\n")
    list(APPEND CMAKE_CUDA_ARCHITECTURES ${architecture}-real)
  endif()
endforeach()
# For the cards in between, such as sm_100, which can run the PTX of neither 90a nor 120.
if(89 IN_LIST WARPSCOPE_ARCHITECTURES)
  list(APPEND CMAKE_CUDA_ARCHITECTURES 89-virtual)
endif()

if(NOT CMAKE_CUDA_COMPILER)
  set(CMAKE_CUDA_COMPILER ${CUDAToolkit_NVCC_EXECUTABLE})
endif()
enable_language(CUDA)
if(CMAKE_VERSION VERSION_LESS 3.25.2)  # which does not know that nvcc has C++20
  set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
  set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
  list(APPEND CMAKE_CUDA_COMPILE_FEATURES cuda_std_20)
endif()
set(CMAKE_CUDA_STANDARD 20)

set(cupti_folder ${CUDAToolkit_BIN_DIR}/../extras/CUPTI)
find_path(WARPSCOPE_CUPTI_INCLUDE cupti.h HINTS ${CUDAToolkit_INCLUDE_DIRS} ${cupti_folder}/include)
# Where dlopen should also look for cuBLAS and CUPTI.
set(CMAKE_BUILD_RPATH ${CUDAToolkit_LIBRARY_DIR} ${cupti_folder}/lib64)
