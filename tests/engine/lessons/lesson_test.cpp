#include "engine/lessons/files.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

class LessonFile : public testing::Test {
 protected:
  lessons::Lesson load(const std::string& text) const {
    return lessons::load_lesson(folder.write("l.md", text), "en", experiments);
  }
  static std::string step_with(const std::string& block) {
    return "## Step\n```warpscope\n" + block + "\n```\n";
  }

  ScratchFolder folder;
  std::vector<Description> experiments = real_engine().descriptions();
};

TEST_F(LessonFile, ReadsTheSameHoweverItWasTyped) {
  for (const auto* text :
       {"# T\n## S\n```warpscope\nexperiment: overlap\nsize: 4MiB\ncontrol streams: 2, 4\n```\n### "
        "Q\n- [ ] a\n- [x] b\n",
        "\xEF\xBB\xBF\r\n#T\r\n\r\n##  S \r\n~~~ Warpscope\r\n\r\nExperiment = Overlap\r\n--size: "
        "4 mib\r\nControl Streams: 2; 4;\r\n~~~\r\n### Q\r\n\r\n* [] a\r\n  + [X] b"}) {
    const auto lesson = load(text);
    EXPECT_EQ(lesson.title, "T");
    ASSERT_EQ(lesson.steps.size(), 1);
    EXPECT_THAT(lesson.steps[0].variants(),
                testing::ElementsAre(Settings{{"size", "4 MiB"}, {"streams", "2"}},
                                     Settings{{"size", "4 MiB"}, {"streams", "4"}}));
    EXPECT_EQ(lesson.steps[0].question.value_or(lessons::Question()).right, 1);
  }
}

TEST_F(LessonFile, AMistakeNamesItsLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "line 1: A lesson needs a step"},
      {"## S\n\n```warpscope\nexperiment: overlap\n## Next", "line 3: This block is never closed"},
      {"## S\n- [x] a", "line 2: An answer needs a question"},
      {"## S\n### Q\n- [x] a\n- [x] b", "line 4: Only one answer"},
      {"## S\n\n{time_ms}", "line 3: A placeholder (a name in braces) needs an experiment"},
      {"## In {time_ms}", "line 1: A title cannot contain a placeholder"},
      {"## S\n![](picture.png)", "line 2: A lesson cannot show pictures"},
      {"<!-- warpscope-lesson 2 -->", "line 1: This lesson needs a newer"},
      {step_with("experiment: nothing"), "line 3: There is no experiment"},
      {step_with("experiment: unified-memory"), "line 3: A lesson cannot run unified-memory"},
      {step_with("experiment: overlap\nvia: ssh host"),
       "line 4: This experiment has no parameter --via"},
      {step_with("experiment: overlap\ndevice: ssh host"), "line 4: The only device"},
      {step_with("experiment: overlap\ncontrol streams: 2, -1"), "line 4: --streams"},
      {step_with("experiment: spamm\nsave-product: c.npy"), "line 4: A lesson cannot write files"},
      {step_with("experiment: spamm\ncontrol save-product"), "line 4: A lesson cannot write files"},
      {step_with("experiment: spamm\na: ../other.csv"),
       "line 4: A lesson can read only files in its own folder"},
      {std::string(2 << 20, '\n'), "larger than the limit"}};
  for (const auto& [text, message] : cases)
    EXPECT_THAT(refusal_of([&, &source = text] { load(source); }), HasSubstr(message));
}

TEST_F(LessonFile, EachTranslationAsksAndShowsTheSame) {
  ASSERT_GE(lessons::built_in_names().size(), 6);
  for (const auto& name : lessons::built_in_names()) {
    const auto outline = [&](const char* language) {
      std::vector<std::string> parts;
      for (const auto& step : lessons::load_lesson(name, language, experiments).steps) {
        auto& part = parts.emplace_back(
            testing::PrintToString(std::tuple(step.experiment, step.variants(), step.charts,
                                              step.question ? step.question->right : -2)));
        for (const auto& [placeholder, line] : step.placeholders) part += placeholder;
      }
      return parts;
    };
    EXPECT_EQ(outline("zh"), outline("en"));
    EXPECT_NE(lessons::built_in_title(name, "zh"), lessons::built_in_title(name, "en"));
  }
}

TEST_F(LessonFile, ALineMayBeginWithAHash) {
  EXPECT_EQ(load("# T\n## S\n#pragma unroll helps").steps.at(0).text, "#pragma unroll helps\n");
}

}  // namespace warpscope::test
