#include "engine/base/errors.hpp"
#include "engine/lab/compile/diagnostics.hpp"
#include "engine/lab/compile/refusals.hpp"
#include "tests/engine/lab/small_programs.hpp"
#include "tests/support/files.hpp"

namespace warpscope::test {
namespace {

std::vector<lab::Compiler> installed_compilers() {
  if (!lab::has_nvcc()) return {lab::Compiler::clang};
  return {lab::Compiler::clang, lab::Compiler::nvcc};
}

std::string refusal_of_source(const std::string& text, lab::Compiler compiler) {
  try {
    lab::build_for_interpreter({"main.cu", text}, compiler, {});
  } catch (const Unavailable& refusal) {
    return refusal.what();
  }
  return "";
}

std::vector<std::string> diagnostics_in(const std::string& printed) {
  std::vector<lab::Diagnostic> diagnostics;
  lab::add_diagnostics(printed, lab::Workspace({"main.cu"}), diagnostics);
  std::vector<std::string> lines;
  lines.reserve(diagnostics.size());
  for (const auto& [place, is_error, message] : diagnostics)
    lines.push_back(place.file + ":" + std::to_string(place.line) + (is_error ? " E " : " W ") +
                    message);
  return lines;
}

}  // namespace

TEST(LabCompiler, PutsErrorsOnTheirLinesInTheSourceAndItsHeaders) {
  const ScratchFolder folder;
  folder.write("util.cuh", "\n__device__ int twice(int x) { return 2 * y; }\n");
  const lab::Source source{"my $(first) try.cu", "#include \"util.cuh\"\n\nint main() { z; }\n",
                           folder.path()};
  for (const auto compiler : installed_compilers()) {
    const auto program = lab::build_for_interpreter(source, compiler, {});
    EXPECT_EQ(program.executable, "");
    ASSERT_EQ(program.diagnostics.size(), 2);
    EXPECT_EQ(program.diagnostics[0].place, (lab::SourcePlace{"util.cuh", 2}));
    EXPECT_EQ(program.diagnostics[1].place, (lab::SourcePlace{source.name, 3}));
  }
}

TEST(LabCompiler, CountsAHeadersCodeForItsOwnLinesWhateverTheFilesAreCalled) {
  const ScratchFolder folder;
  folder.write("内核 1.cuh", "__global__ void fill(int* data) {\n  data[threadIdx.x] = 1;\n}\n");
  const lab::Source source{"作业 `1`.cu", R"(#include "内核 1.cuh"
    int main() {
      int* data;
      cudaMalloc(&data, 128);
      fill<<<1, 32>>>(data);
      return data[0];
    })",
                           folder.path()};
  for (const auto compiler : installed_compilers()) {
    const auto run = execution_of(lab::build_for_interpreter(source, compiler, {}));
    const lab::SourcePlace store{"内核 1.cuh", 2};
    EXPECT_EQ(run.kernels.at(0).of_line.at(store)[lab::Access::global_store].cost, 4);
    EXPECT_EQ(run.mistakes.at(0).place, (lab::SourcePlace{source.name, 6}));
    EXPECT_EQ(run.sources.size(), 2);
  }
}

TEST(LabCompiler, CountsAStoreThatTwoBranchesShareForTheirCondition) {
  const auto run = execution_of(built_program(R"(__global__ void mix(int rounds, int* out) {
      int i = threadIdx.x, v = i;
      if (i % 2 == 0) {
        for (int k = 0; k < rounds; k++) v = v * v + 1;
        out[i] = v;
      } else {
        for (int k = 0; k < rounds; k++) v = v * v + i;
        out[i] = v;
      }
    }
    int main() {
      int* out;
      cudaMalloc(&out, 128);
      mix<<<1, 32>>>(9, out);
    })"));
  std::vector<int> storing_lines;
  for (const auto& [place, counts] : run.kernels.at(0).of_line) {
    if (counts[lab::Access::global_store].cost > 0) storing_lines.push_back(place.line);
  }
  EXPECT_THAT(storing_lines, testing::ElementsAre(3));
}

TEST(LabCompiler, ReadsEachToolsMessagesAndKeepsNoFolder) {
  EXPECT_THAT(
      diagnostics_in("main.cu:3:7: warning: unused [-Wunused]\n"
                     "/usr/include/c++/12/bits/stl_algo.h:18:2: error: no match in '/a/b/c.h'\n"
                     "main.cu:9:3: note: in instantiation of function template\n"
                     "/usr/include/x.h:1:1: warning: not the user's\n"
                     "/usr/include/y.h(40): error: no operator\n"
                     "          detected during instantiation of \"f\" at line 5 of main.cu\n"
                     "own-headers/a.h(2): warning #177-D: variable \"n\" was never referenced\n"
                     "/usr/bin/ld: main.cu:12: undefined reference to `f(int)'\n"
                     "clang++-19: error: linker command failed with exit code 1\n"),
      testing::ElementsAre("main.cu:9 E no match in 'c.h'", "main.cu:5 E no operator",
                           "main.cu:12 E undefined reference to `f(int)'",
                           "main.cu:3 W unused [-Wunused]",
                           "a.h:2 W variable \"n\" was never referenced"));
}

TEST(LabCompiler, RefusesARuntimeFunctionThatItLacksButNotASlip) {
  for (const auto compiler : installed_compilers())
    EXPECT_EQ(refusal_of_source("int main() {\n  cudaGraphLaunch(0, 0);\n}", compiler),
              "The program uses cudaGraphLaunch on line 2, which the interpreter lacks.");
  EXPECT_EQ(refusal_of_source("int main() { cudaDeviceSynchronise(); }", lab::Compiler::clang), "");
  EXPECT_EQ(refusal_of_source("int main() { return cudaStatus; }", lab::Compiler::clang), "");
}

TEST(LabCompiler, RefusesALibraryOnlyIfItIsIncluded) {
  for (const auto compiler : installed_compilers())
    EXPECT_THAT(
        refusal_of_source("#if 0\n#include <cub/cub.cuh>\n#endif\n#include <curand.h>\n", compiler),
        testing::HasSubstr("curand.h on line 4. The interpreter lacks cuRAND"));
}

TEST(LabCompiler, KeepsAWarpWholeBetweenTwoBranchesOnOneCondition) {
  const auto program = built_program(R"(#include <cstdio>
    __global__ void count() {
      if (threadIdx.x == 0) printf("[");
      printf("%d", threadIdx.x);
      if (threadIdx.x == 0) printf("]");
    }
    int main() { count<<<1, 4>>>(), cudaDeviceSynchronize(); })");
  EXPECT_EQ(execution_of(program).output, "[0123]");
}

TEST(LabCompiler, LinksTheLibrariesThatAProgramForAGpuIncludes) {
  if (!lab::has_nvcc()) GTEST_SKIP() << "There is no nvcc";
  const auto program = lab::build_for_gpu(
      {"main.cu", "#include <omp.h>\nint main() { return omp_get_thread_num(); }"}, 90, {});
  EXPECT_THAT(program.diagnostics, testing::IsEmpty());
  EXPECT_NE(program.executable, "");
}

TEST(LabCompiler, GivesKernelsTheStandardLibrarysMaths) {
  const auto program = built_program(R"(#include <algorithm>
    #include <cmath>
    #include <iostream>
    #include <vector>
    using namespace std;
    __managed__ double results[5] = {4};
    __global__ void compute(float x, int n) {
      results[0] = std::sqrt(results[0]);
      results[1] = std::pow(x, n) + pow(n, 2) + pow(x, 2.0);
      results[2] = std::exp(n - 3) + std::cos(x - 2);
      results[3] = max(n, 7) + min(x, 0.5f) + std::abs(-x);
      results[4] = std::floor(std::log2(x * 5)) + isnan(x);
    }
    int main() {
      compute<<<1, 1>>>(2, 3);
      cudaDeviceSynchronize();
      for (double result : vector<double>(results, results + 5)) cout << max(result, sqrt(0)) << ' ';
    })");
  EXPECT_EQ(execution_of(program).output, "2 21 2 9.5 3 ");
}

}  // namespace warpscope::test
