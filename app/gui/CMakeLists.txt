find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)

# The header of QCustomPlot is large, so the files that include it are built together.
file(GLOB plotting CONFIGURE_DEPENDS charts/*.cpp export/*.cpp theme.cpp words.cpp)
file(GLOB window CONFIGURE_DEPENDS window/*.cpp)
set_source_files_properties(${plotting} PROPERTIES UNITY_GROUP plotting)
set_source_files_properties(${window} PROPERTIES UNITY_GROUP window)

warpscope_library(gui SOURCES ${plotting} ${window} LINKS client Qt6::Widgets)
target_link_libraries(gui PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg Qt6::PrintSupport)
set_target_properties(gui PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(gui window_resources PREFIX / BASE ${resources} FILES ${resources}/window.qss ${icons})

add_executable(warpscope main.cpp)
target_link_libraries(warpscope PRIVATE gui)
add_dependencies(warpscope warpscope-cli)
