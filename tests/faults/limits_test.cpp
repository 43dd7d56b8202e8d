#include "tests/support/files.hpp"
#include "tests/support/range_ends.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

// With 1 GiB to use, so that a refusal that comes too late is another message.
TEST(Limits, AreKeptBeforeMemoryIsSpent) {
  const std::string result = R"(printf '{"format": "warpscope", "version": 1, "runs": ' >f; )";
  const std::string as_runs = "convert f -o out.json";
  const std::string as_matrix = "run spamm --device cpu --a f";
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {result + "truncate -s 9G f", as_runs, "line 1: this is not valid JSON"},
      {"echo { >f; truncate -s 9G f", as_runs, "larger than the limit of 64 MiB"},
      {result + "head -c 70M /dev/zero | tr '\\0' ' ' >>f; gzip -1 f; mv f.gz f", as_runs,
       "larger than the limit of 64 MiB"},
      {result + "head -c 9M /dev/zero | tr '\\0' [ >>f", as_runs, "nested more deeply"},
      {result + "echo [ >>f; yes 0, | head -c 60M >>f", as_runs, "more values than the limit"},
      {result + "echo [{ >>f", "convert - -o out.json < <(cat f; yes '')", "limit of 64 MiB"},
      {result + "echo [ >>f", "convert - -o out.json < <(cat f; yes {},)", "runs[0] should be"},
      {R"(echo '{"nvbandwidth": {"testcases": ' >f; yes [ | head -c 7M >>f)", as_runs,
       "nested too deeply"},
      {R"(echo '{"traceEvents": ' >f; yes [ | head -c 7M >>f)", as_runs, "nested"},
      {"truncate -s 9G f", "run --suite f", "larger than the limit of 64 MiB"},
      {"printf '%%%%MatrixMarket matrix coordinate real general\\n999999 999999 1\\n' >f",
       as_matrix, "262,144"},
      {"printf '%%%%MatrixMarket matrix array real general\\n200000 200000\\n' >f", as_matrix,
       "limit"},
      {"head -c 90M /dev/zero | tr '\\0' 1 >f", as_matrix, "8 MiB"}};
  for (const auto& [make, command, message] : cases) {
    const ScratchFolder folder;
    const auto outcome = shell(
        folder, std::string(make).append("; ulimit -d 1048576; warpscope-cli ").append(command));
    EXPECT_EQ(outcome.status, 2) << make;
    EXPECT_THAT(outcome.output + outcome.errors, HasSubstr(message)) << make;
  }
}

TEST(Limits, AResultThatCannotFitIsRefusedBeforeTheMemoryRunsOut) {
  const std::string start = R"(printf '{"format": "warpscope", "version": 1, "runs": [{"a": )";
  for (const auto* rest : {R"("'; tr '\0' a </dev/zero)", "['; yes {},"}) {
    const auto outcome = shell(ScratchFolder(), "ulimit -d 131072; (" + start + rest +
                                                    ") | warpscope-cli convert - -o out.json");
    EXPECT_EQ(outcome.status, 2) << rest;
    EXPECT_THAT(outcome.errors, HasSubstr("does not fit in the memory that is free")) << rest;
  }
}

// Its 72 MiB hold 8.4 million values, and would not fit in the memory as one document.
TEST(Limits, AResultFileHasNoneAsAWhole) {
  const ScratchFolder folder;
  std::string run = R"({"experiment": "x", "parameters": {}, "machine": {"device": "CPU"},
      "origin": "measured", "verified": true, "status": "done", "metrics": {}, "charts": [],
      "later": [)";
  for (int count = 0; count < 120'000; ++count) run += "       0,";
  folder.write("run", run + "0]}");
  const auto outcome = shell(folder, R"(ulimit -d 131072
      (echo '{"format": "warpscope", "version": 1, "runs": ['
       for n in {1..69}; do cat run; echo ,; done; cat run; echo ]}) |
      gzip -1 | warpscope-cli convert - -o - | grep -c experiment)");
  EXPECT_EQ(outcome.output, "70\n") << outcome.errors;
}

TEST(Limits, EveryParameterRunsOrIsRefusedAtBothEndsOfItsRange) {
  EXPECT_GT(run_at_range_ends(false), 15);
}

TEST(Limits, AMonitorOfNoSecondsTakesOneSample) {
  const auto outcome =
      shell(ScratchFolder(), "warpscope-cli run bandwidth --device cpu --mode monitor --seconds 0");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.output, HasSubstr("lowest_host_copy_gbps"));
}

}  // namespace warpscope::test
