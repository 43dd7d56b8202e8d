#include "tests/support/runs.hpp"

namespace warpscope::test {

class Parameters : public testing::Test {
 protected:
  std::string refusal(const Settings& settings) const {
    return refusal_of([&] { resolve(parameters, settings); });
  }
  std::vector<Parameter> parameters = real_engine().find("spamm").description.parameters;
};

TEST_F(Parameters, DefaultsFollowEarlierChoices) {
  EXPECT_EQ(resolve(parameters, {}).at("decay"), Value(0.9));
  EXPECT_EQ(resolve(parameters, {{"matrix", "Algebraic"}}).at("decay"), Value(0.1));
  EXPECT_FALSE(resolve(parameters, {{"matrix", "ones"}}).contains("decay"));
  EXPECT_FALSE(resolve(parameters, {{"a", "x.mtx"}}).contains("n"));
  EXPECT_FALSE(resolve(parameters, {{"keep", "0.5"}}).contains("tau"));
  EXPECT_EQ(resolve(parameters, {{"n", "1e3"}}).at("n"), Value(1000.0));
}

TEST_F(Parameters, RefusalsNameTheFlagAndWhatItTakes) {
  EXPECT_EQ(refusal({{"n", "1.5"}}), "--n must be a whole number from 1 to 262144, not \"1.5\".");
  EXPECT_THAT(refusal({{"tau", "nan"}}), HasSubstr("--tau must be a number"));
  EXPECT_THAT(refusal({{"matrix", "x"}}), HasSubstr("exponential, algebraic, ones"));
  EXPECT_EQ(refusal({{"keep", "1"}, {"tau", "1"}}), "--tau cannot be used with --keep.");
  EXPECT_EQ(refusal({{"a", "x"}, {"n", "4"}}), "--n cannot be used with --a.");
  EXPECT_EQ(refusal({{"b", "x"}}), "--b needs --a.");
  EXPECT_THAT(refusal({{"speed", "1"}}), HasSubstr("no parameter --speed"));
}

TEST_F(Parameters, AFormDropsWhatNoLongerApplies) {
  const Settings with_file = with_setting(parameters, {{"n", "64"}, {"keep", "0.5"}}, "a", "x.mtx");
  EXPECT_EQ(with_file, (Settings{{"a", "x.mtx"}, {"keep", "0.5"}}));
  EXPECT_EQ(with_setting(parameters, with_file, "tau", "1"),
            (Settings{{"a", "x.mtx"}, {"tau", "1"}}));
  EXPECT_EQ(with_setting(parameters, {{"a", "x"}, {"b", "y"}}, "a", ""), Settings());
  EXPECT_EQ(with_setting(parameters, {{"decay", "0.5"}}, "matrix", "algebraic"),
            (Settings{{"matrix", "algebraic"}}));
}

TEST_F(Parameters, ValuesBecomeSettingsThatRepeatThem) {
  const auto values =
      resolve(parameters, {{"matrix", "algebraic"}, {"decay", "0.3"}, {"keep", "0.25"}});
  EXPECT_EQ(resolve(parameters, settings_of(parameters, values)), values);
}

TEST(Switches, TakeOnOrOff) {
  const Parameter graph{.name = "graph", .kind = Parameter::Kind::toggle};
  EXPECT_EQ(graph.parse("ON"), Value(true));
  EXPECT_EQ(graph.parse("off"), Value(false));
  EXPECT_THAT(refusal_of([&] { graph.parse("yes"); }), HasSubstr("on, off"));
}

}  // namespace warpscope::test
