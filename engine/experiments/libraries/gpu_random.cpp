#include <random>

#include "engine/experiments/libraries/density.hpp"
#include "engine/experiments/libraries/gpu_parts.hpp"
#include "engine/gpu/curand.hpp"

namespace warpscope::experiments::libraries {
namespace {

// The check copies the first `numbers.size()` random numbers into `numbers`.
Variant drawing(gpu::Curand& curand, Density density, const Buffer<double>& on_gpu,
                std::vector<double>& numbers) {
  const auto draw = density == Density::normal ? &gpu::Curand::normal : &gpu::Curand::uniform;
  return {"cuRAND", [&] { gpu::poison(on_gpu); },
          [&, draw] {
            return gpu::milliseconds_until_idle(
                [&] { (curand.*draw)(on_gpu.data(), on_gpu.size(), nullptr); });
          },
          [&, density] {
            gpu::copy(numbers.data(), on_gpu.data(), numbers.size());
            return could_come_from(density, numbers);
          },
          static_cast<double>(on_gpu.bytes())};
}

Answer draw_histogram(Context& context, Density density) {
  gpu::Curand curand(context.integer("seed"));
  std::vector<double> numbers(context.integer("samples"));
  const Buffer<double> on_gpu(context.hardware(), Memory::device,
                              numbers.size() + numbers.size() % 2);
  verify(context, drawing(curand, density, on_gpu, numbers));
  context.send(histogram_of(density, numbers));
  const auto [mean, variance] = moments_of(numbers);
  const bool is_normal = density == Density::normal;
  context.send(course::metric(is_normal ? "normal_mean" : "uniform_mean",
                              is_normal ? say("Mean, normal") : say("Mean, uniform"), mean, ""));
  context.send(course::metric(is_normal ? "normal_variance" : "uniform_variance",
                              is_normal ? say("Variance, normal") : say("Variance, uniform"),
                              variance, ""));
  const auto five_places = [](double value) {
    return course::with_digits(std::round(value * 1e5) / 1e5, 6);
  };
  const std::vector<Argument> words{
      {"count", numbers.size()}, {"mean", five_places(mean)}, {"variance", five_places(variance)}};
  return {is_normal ? say("{count} normal numbers; ideally 0 and 1", words)
                    : say("{count} uniform numbers; ideally 1/2 and 1/12", words),
          say("mean {mean}, variance {variance}", words)};
}

}  // namespace

std::vector<Answer> try_curand(Context& context) {
  std::vector answers{draw_histogram(context, Density::uniform),
                      draw_histogram(context, Density::normal)};
  auto chart = speed_chart("random", say("cuRAND: doubles"), 1, say("Numbers"),
                           course::log_axis(say("Speed"), "10⁹/s"),
                           {{"uniform", say("Uniform"), Role::first},
                            {"normal", say("Normal"), Role::third},
                            {"cpu", say("CPU, uniform"), Role::baseline}});
  gpu::Curand curand(context.integer("seed"));
  std::mt19937_64 twister(context.integer("seed"));
  for (const auto count : course::decades(1000, 10'000'000)) {
    std::vector<double> numbers(count);
    const Buffer<double> on_gpu(context.hardware(), Memory::device, count);
    const Variant on_cpu{
        "std::mt19937_64", [&] { std::ranges::fill(numbers, NAN); }, course::timed_on_host([&] {
          std::ranges::generate(numbers, [&] { return std::uniform_real_distribution()(twister); });
        }),
        [&] { return could_come_from(Density::uniform, numbers); }};
    const auto times = measure(context,
                               {drawing(curand, Density::uniform, on_gpu, numbers),
                                drawing(curand, Density::normal, on_gpu, numbers), on_cpu},
                               brief("cuRAND", 0.85));
    for (std::size_t index = 0; auto& series : chart.series)
      series.points.push_back(course::as_rate(times[index++], static_cast<double>(count) / 1e9)
                                  .at(static_cast<double>(count)));
  }
  context.send(chart);
  context.send(course::highest("random_billions_per_second", say("Random, 10⁹ a second"),
                               chart.series[0].points, "", 4));
  return answers;
}

}  // namespace warpscope::experiments::libraries
