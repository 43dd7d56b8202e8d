#pragma once

#include <functional>

#include "engine/lessons/lesson.hpp"

namespace warpscope::gui {

using RunFinder = std::function<const Run&(const lessons::Step& step, const Settings& variant)>;

// The whole lesson as one web page, with the charts of every variant drawn beforehand.
std::string lesson_page(const lessons::Lesson& lesson, const std::vector<Description>& experiments,
                        const RunFinder& run_of);

}  // namespace warpscope::gui
