#include "engine/results/export/style.hpp"

#include "tests/support/runs.hpp"

namespace warpscope::test {

TEST(StyleFile, ReadsBackAsItWasSaved) {
  const Style style{{85.5, 60, true},
                    600,
                    true,
                    {{"link", {"", false, {{"a", "\"b\""}}, {1e-4, {}}, {{}, 3}, {-1, 1}}}},
                    {"link", "card"}};
  EXPECT_EQ(parse_style(style_to_json(style), "s"), style);
  for (const auto* text : {"85x60mm", " 85 MM × 60 mm", "85X60 mm"})
    EXPECT_EQ(FigureSize::parse(text).text(), "85x60mm");
  EXPECT_EQ(FigureSize::parse("1600px x 900px").text(), "1600x900");
}

TEST(StyleFile, NamesTheKeyThatIsWrong) {
  for (const auto& [members, message] :
       {std::pair(R"("dark": "yes")", R"("dark" must be true or false)"),
        {R"("dpi": 1e99)", R"("dpi" must be)"},
        {R"("panels": [1])", R"("panels" must be a list)"},
        {R"("size": "85mm")", "--size takes"},
        {R"("charts": {"a": {"x": [2, 1]}})", R"("x" must be [low, high])"},
        {R"("charts": {"a": 1})", R"("a" must be an object)"}}) {
    const auto text =
        std::string(R"({"format": "warpscope-style", "version": 1, )") + members + "}";
    EXPECT_THAT(refusal_of([&] { parse_style(text, "s.json"); }),
                HasSubstr(std::string("s.json: ") + message));
  }
}

}  // namespace warpscope::test
