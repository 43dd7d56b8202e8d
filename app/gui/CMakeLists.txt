find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)

# The header of QCustomPlot is large, so the files that include it are built together.
file(GLOB plotting CONFIGURE_DEPENDS charts/*.cpp export/figure_painting.cpp)
file(GLOB window CONFIGURE_DEPENDS window/*.cpp main_window.cpp)
file(GLOB teaching CONFIGURE_DEPENDS lessons/*.cpp commands/*.cpp)
file(GLOB basics CONFIGURE_DEPENDS common/*.cpp session/*.cpp export/*.cpp)
list(REMOVE_ITEM basics ${plotting})
foreach(group plotting window teaching basics)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()

warpscope_library(gui SOURCES ${plotting} ${window} ${teaching} ${basics} LINKS client Qt6::Widgets)
target_link_libraries(gui PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg Qt6::PrintSupport)
set_target_properties(gui PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/window.qss ${resources}/icons/*.svg ${resources}/web/*)
qt_add_translation(translation ${resources}/translations/zh_CN.ts OPTIONS -silent)
set_source_files_properties(${translation} PROPERTIES QT_RESOURCE_ALIAS zh_CN.qm)
qt_add_resources(gui window_resources PREFIX / BASE ${resources} FILES ${files} ${translation})

add_executable(warpscope main.cpp)
target_link_libraries(warpscope PRIVATE gui)
add_dependencies(warpscope warpscope-cli)
