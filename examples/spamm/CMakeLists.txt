cmake_minimum_required(VERSION 3.25)
project(SpammExample LANGUAGES CXX)

set(WARPSCOPE_GIT "" CACHE STRING "A git URL to fetch Warpscope from, in place of an installed one")
if(WARPSCOPE_GIT)
  include(FetchContent)
  FetchContent_Declare(Warpscope GIT_REPOSITORY ${WARPSCOPE_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(Warpscope)
else()
  find_package(Warpscope 0.1 REQUIRED)
endif()

add_executable(banded banded.cpp)
target_link_libraries(banded PRIVATE Warpscope::spamm)
