add_library(warpscope_options INTERFACE)
target_include_directories(warpscope_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(warpscope_options INTERFACE WARPSCOPE_VERSION="${PROJECT_VERSION}")
target_compile_options(warpscope_options INTERFACE
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion;-Wno-sign-conversion;-Wno-missing-field-initializers>"
  "$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;-lineinfo;-Xcompiler=-Wall,-Wextra>")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies inside std::string that are not there.
  target_compile_options(warpscope_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 13 suspects every reference that a call returns, if any argument is a temporary.
  target_compile_options(warpscope_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  # Notes on how GCC 9 passed a std::pair, which would fill the build's output.
  target_compile_options(warpscope_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Wno-psabi>)
endif()

# warpscope_library(NAME [FOLDERS ...] [SOURCES ...] [LINKS ...] [COLD])
# COLD code has no loop whose speed matters, and is built at -O1, which takes a third less time.
function(warpscope_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "" "FOLDERS;SOURCES;LINKS")
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(APPEND arg_SOURCES ${sources})
  endforeach()
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC warpscope_options ${arg_LINKS})
  if(arg_COLD)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# warpscope_embed(TARGET FUNCTION GLOB...)
# Puts the files that match, below the source root, inside the target, and defines
# std::span<const EmbeddedFile> warpscope::FUNCTION() to list them. Files that the build makes follow BUILT.
function(warpscope_embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" BUILT)
  list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${arg_UNPARSED_ARGUMENTS})
  list(APPEND files ${arg_BUILT})
  set(count 0)
  set(blobs "")
  set(entries "")
  foreach(file IN LISTS files)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${file})
    if(file IN_LIST arg_BUILT)
      cmake_path(GET file FILENAME path)
    endif()
    set(start ${function}_${count})
    string(APPEND blobs "asm(R\"(.pushsection .rodata\n${start}: .incbin \"${file}\"\n"
      "${start}_end: .popsection)\");\nextern \"C\" const char ${start}[], ${start}_end[];\n")
    string(APPEND entries "    {\"${path}\", {${start}, ${start}_end}},\n")
    math(EXPR count "${count} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <array>
#include <span>
#include "engine/base/embedded.hpp"
#pragma GCC visibility push(hidden)
@blobs@
#pragma GCC visibility pop
namespace warpscope {
std::span<const EmbeddedFile> @function@() {
  static const std::array<EmbeddedFile, @count@> files{{
@entries@  }};
  return files;
}
}
]])
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
