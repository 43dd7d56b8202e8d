#pragma once

#include "engine/model/description.hpp"
#include "engine/model/run.hpp"

// Lessons are Markdown, as docs/lessons.md describes. They can only choose experiments and values.
namespace warpscope::lessons {

struct Control {
  std::string parameter;
  std::vector<std::string> values;  // none allows any
};

struct Question {
  std::string text;
  std::vector<std::string> answers;  // with none, the class sketches the first chart
  int right = -1;
  std::string afterwards;  // Markdown
  int line = 0;
};

struct Step {
  int line = 0;
  std::string title;
  std::string text;        // Markdown, with figures in braces
  std::string experiment;  // empty for a step of text alone
  Settings settings;
  bool asks_for_recording = false;  // also where there is a GPU
  std::vector<std::string> charts;  // none is the first
  int charts_line = 0;
  std::vector<Control> controls;
  std::optional<Question> question;
  std::map<std::string, int> figures;  // that the texts use, with their lines

  // Its settings under every combination of the listed values. Its own come first.
  std::vector<Settings> variants() const;
  // Those that the run has.
  std::vector<const Chart*> charts_in(const Run& run) const;
  int question_line() const { return question ? question->line : line; }
  bool asks_for_sketch() const { return question && question->answers.empty(); }
};

struct Lesson {
  std::string file_name;
  std::string source;
  std::string title;
  std::vector<Step> steps;
  std::vector<Run> runs;  // if it was recorded

  // What the step asks of a run and the run lacks, with its line. Empty if nothing.
  Text mismatch(const Step& step, const Run& run) const;
};

inline constexpr std::size_t most_lesson_bytes = 1 << 20;

// Input files are looked for in `folder`. Throws BadInput, naming the line.
Lesson parse_lesson(std::string source, const std::string& file_name, const std::string& folder,
                    const std::vector<Description>& experiments);

// What a text may name in braces: a run's metrics, its parameters, and its "sentence".
struct Figures {
  const Run* run = nullptr;
  const Description* experiment = nullptr;  // which spells the parameters

  std::optional<Text> find(const std::string& name) const;
};

}  // namespace warpscope::lessons
