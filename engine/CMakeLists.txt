file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
warpscope_library(core SOURCES ${sources} LINKS ${fmt_target} ZLIB::ZLIB Threads::Threads ${CMAKE_DL_LIBS})

file(GLOB sources CONFIGURE_DEPENDS schedule/*.cpp)
warpscope_library(schedule SOURCES ${sources} LINKS core)

file(GLOB sources CONFIGURE_DEPENDS results/*.cpp)
warpscope_library(results SOURCES ${sources} LINKS schedule Boost::headers nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS health/*.cpp)
warpscope_library(health SOURCES ${sources} LINKS core)

file(GLOB sources CONFIGURE_DEPENDS imports/*.cpp)
warpscope_library(imports SOURCES ${sources} LINKS health results SQLite::SQLite3)

file(GLOB sources CONFIGURE_DEPENDS compare/*.cpp)
warpscope_library(compare SOURCES ${sources} LINKS results SQLite::SQLite3)

file(GLOB sources CONFIGURE_DEPENDS lessons/*.cpp)
warpscope_library(lessons SOURCES ${sources} LINKS results)
warpscope_embed(lessons lesson_files resources/lessons/*.md)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS matrix/*.cpp)
warpscope_library(matrix SOURCES ${sources} LINKS core Warpscope::spamm Boost::headers ${MINIZIP_LIBRARY} ZLIB::ZLIB)
target_compile_options(matrix PRIVATE -O3 PUBLIC -fopenmp-simd)

if(WARPSCOPE_CUDA)
  warpscope_library(gpu
    SOURCES gpu/check.cpp gpu/cublas.cpp gpu/cuda_hardware.cpp gpu/curand.cpp gpu/cusolver.cpp
      gpu/matrices.cpp gpu/nvml.cpp gpu/timer.cpp
    LINKS core kernels matrix)
  if(WARPSCOPE_CUPTI_INCLUDE)
    target_sources(gpu PRIVATE gpu/trace_cupti.cpp)
    target_include_directories(gpu SYSTEM PRIVATE ${WARPSCOPE_CUPTI_INCLUDE})
  else()
    target_sources(gpu PRIVATE gpu/trace_absent.cpp)
  endif()
else()
  warpscope_library(gpu SOURCES gpu/no_toolkit.cpp LINKS core)
endif()

add_subdirectory(experiments)

warpscope_library(connection
  SOURCES runner/child_process.cpp runner/client.cpp runner/courier.cpp runner/file_sender.cpp runner/remote.cpp
    runner/run_budget.cpp
  LINKS results)
warpscope_library(server
  SOURCES runner/child_engine.cpp runner/engine.cpp runner/relay.cpp runner/server.cpp runner/standard_stream.cpp
  LINKS connection Warpscope::spamm)
warpscope_library(client SOURCES runner/recordings.cpp LINKS compare connection imports lessons)
warpscope_embed(client recording_files resources/recordings/*.json)
