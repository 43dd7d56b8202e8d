warpscope_library(cli
  SOURCES command_line.cpp compare_command.cpp convert_command.cpp engine_link.cpp options.cpp printing.cpp requests.cpp
    run_command.cpp
  LINKS server compare imports CLI11::CLI11)
warpscope_embed(cli suite_files resources/suites/*.json)

add_executable(warpscope-cli main.cpp)
target_link_libraries(warpscope-cli PRIVATE cli experiments)
