#pragma once

#include "engine/health/pair_survey.hpp"

// Sets the copies between GPUs against the quoted rates of their links.
namespace warpscope::health {

void judge_impossible_speeds(PairSurvey& survey);
void judge_against_nvlink(PairSurvey& survey);
void judge_against_pcie(PairSurvey& survey);

}  // namespace warpscope::health
