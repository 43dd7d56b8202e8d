find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

warpscope_library(test_support
  SOURCES support/files.cpp support/matrix_files.cpp support/plain_spamm.cpp support/runs.cpp
    support/ssh_server.cpp
  LINKS server experiments client GTest::gtest GTest::gmock rapidcheck)
target_compile_definitions(test_support PUBLIC WARPSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# warpscope_tests(NAME FOLDER...)
function(warpscope_tests name)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_support GTest::gtest_main)
  target_compile_options(${name} PRIVATE -O1)
  add_dependencies(${name} warpscope-cli)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

warpscope_tests(engine-tests core results compare lessons schedule health imports matrix spamm experiments runner cli packaging)

# The command line on a machine of made-up cards.
file(GLOB sources CONFIGURE_DEPENDS fake_cards/*.cpp)
add_executable(fake-cards-cli ${sources})
target_link_libraries(fake-cards-cli PRIVATE cli experiments)
add_dependencies(engine-tests fake-cards-cli)
find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE test_support benchmark::benchmark_main)

if(WARPSCOPE_CUDA)
  warpscope_tests(gpu-tests gpu)
endif()
if(WARPSCOPE_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  warpscope_tests(window-tests gui)
  target_link_libraries(window-tests PRIVATE gui Qt6::Test)
  add_dependencies(window-tests warpscope fake-cards-cli)
  add_executable(window-benchmarks gui_benchmarks/timeline_benchmark.cpp)
  target_link_libraries(window-benchmarks PRIVATE gui Qt6::Test benchmark::benchmark)
endif()
