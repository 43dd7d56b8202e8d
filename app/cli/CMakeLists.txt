file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
warpscope_library(cli SOURCES ${sources} LINKS server compare imports CLI11::CLI11 COLD)
warpscope_embed(cli suite_files resources/suites/*.json)

add_executable(warpscope-cli main.cpp)
target_link_libraries(warpscope-cli PRIVATE cli experiments)
