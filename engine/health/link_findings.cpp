#include "engine/health/link_findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace warpscope::health {
namespace {

// One physical PCIe link, from a port down to a device: a GPU, or a switch's upstream port.
struct Hop {
  const PciDevice* port = nullptr;  // null if it is hidden
  const PciDevice* device = nullptr;
  Link link;
};

// A link cannot be slower than the speed measured across it. If it claims to be, either a virtual
// machine made it up, or the data takes another path.
bool is_believable(const Link& link, const LinkEvidence& evidence) {
  return link.raw_gbps() >= std::max(evidence.upload_gbps, evidence.download_gbps);
}

// From the GPU's own link up towards the CPU.
std::vector<Hop> hops_of(const LinkEvidence& evidence) {
  const auto& devices = evidence.loaded.path.devices;
  std::vector<Hop> hops;
  for (auto lower = std::ssize(devices) - 1; lower >= 0; lower -= 2) {
    const auto& device = devices[lower];
    const auto* port = lower > 0 ? &devices[lower - 1] : nullptr;
    if (port && !(port->best_link && is_believable(*port->best_link, evidence))) port = nullptr;
    if (device.link && device.best_link && is_believable(*device.link, evidence))
      hops.push_back({port, &device, *device.link});
  }
  return hops;
}

std::vector<Argument> about(const LinkEvidence& evidence, std::vector<Argument> values = {}) {
  values.emplace_back("gpu", evidence.gpu.index);
  return values;
}

std::optional<Note> judge_hop(const LinkEvidence& evidence, const Hop& hop) {
  const auto lower = hop.device->best_link.value_or(hop.link);
  const auto upper = hop.port ? hop.port->best_link.value_or(lower) : lower;
  const Link possible{std::min(lower.generation, upper.generation),
                      std::min(lower.lanes, upper.lanes)};
  const bool is_gpus_own = hop.device == &evidence.loaded.path.devices.back();
  const auto values = about(evidence, {{"link", name_of(hop.link)},
                                       {"possible", name_of(possible)},
                                       {"lower", name_of(lower)},
                                       {"upper", name_of(upper)},
                                       {"device", hop.device->address},
                                       {"port", hop.port ? hop.port->address : ""},
                                       {"lanes", upper.lanes},
                                       {"generation", upper.generation}});
  const auto seen = hop.port ? say("Under load the link runs at {link}. The port {port} supports "
                                   "{upper}, and the device {device} supports {lower}.",
                                   values)
                             : say("Under load the link runs at {link}. The device {device} "
                                   "supports {lower}, and the port above it is hidden.",
                                   values);
  if (hop.link.generation < possible.generation || hop.link.lanes < possible.lanes) {
    if (!hop.port) {
      return finding(
          Severity::warning,
          say("GPU {gpu} runs at {link}, although it supports {lower}. Either the slot offers no "
              "more, or the link trained down (it negotiated a lower speed or width).",
              values),
          seen,
          say("Read the port's capability on the host with lspci -vv. If the port supports more, "
              "reseat the GPU and its riser."));
    }
    return finding(Severity::warning,
                   is_gpus_own ? say("The PCIe link of GPU {gpu} trained down to {link}, although "
                                     "both ends support {possible}.",
                                     values)
                               : say("A PCIe link between GPU {gpu} and the CPU trained down to "
                                     "{link}, although both ends support {possible}.",
                                     values),
                   seen,
                   say("Reseat the GPU and any riser or cable, or try without the riser or cable. "
                       "Then look for a BIOS setting that limits the slot or shares its lanes."));
  }
  if (upper.lanes < lower.lanes) {
    return finding(Severity::warning,
                   is_gpus_own ? say("The slot of GPU {gpu} is x{lanes}. The link is healthy, but "
                                     "the GPU could use more lanes.",
                                     values)
                               : say("The slot of the PCIe switch above GPU {gpu} is x{lanes}. The "
                                     "link is healthy, but the switch could use more lanes.",
                                     values),
                   seen,
                   say("For more bandwidth, use a wider slot, or check whether the BIOS splits "
                       "this slot's lanes."));
  }
  if (upper.generation < lower.generation && is_gpus_own) {
    return finding(
        Severity::info,
        say("The slot of GPU {gpu} is PCIe {generation}. The link is healthy, but the GPU supports "
            "a faster generation.",
            values),
        seen, say("Nothing needs doing, unless the BIOS limits the slot to an older generation."));
  }
  return std::nullopt;
}

void judge_hops(const LinkEvidence& evidence, std::vector<Note>& findings) {
  const auto hops = hops_of(evidence);
  if (hops.empty()) {
    findings.push_back(finding(
        Severity::not_checked,
        say("The PCIe generation and width of GPU {gpu} were not checked.", about(evidence)),
        say("Sysfs does not show what its PCIe ports support, which is common in containers and "
            "virtual machines."),
        say("Run this on the host itself, or read the ports there with lspci -vv.")));
    return;
  }
  const auto count = findings.size();
  for (const auto& hop : hops) {
    if (const auto note = judge_hop(evidence, hop)) findings.push_back(*note);
  }
  if (findings.size() > count) return;
  const auto values =
      about(evidence, {{"link", name_of(hops.front().link)}, {"hops", hops.size()}});
  findings.push_back(finding(
      Severity::good, say("GPU {gpu} runs at {link}, the best that it supports.", values),
      hops.back().port
          ? say("Under load, every PCIe link between the GPU and the CPU runs at the best that "
                "both of its ends support. Links read: {hops}.",
                values)
          : say("The link was read under load. Any links between it and the CPU are hidden.")));
}

Note judge_speed(const LinkEvidence& evidence) {
  const auto link = narrowest_link(evidence);
  if (!link || !evidence.upload_gbps || !evidence.download_gbps) {
    return finding(
        Severity::not_checked,
        say("The copy speed of GPU {gpu} was not checked against its PCIe link.", about(evidence)),
        link ? say("The copies were too small to saturate the link.")
             : say("Neither the driver nor sysfs reports a link that is fast enough for the "
                   "measured speed."),
        link ? say("Copy at least 32 MiB.")
             : say("Compare the measured speed with the slot's speed in the machine's manual."));
  }
  const double share =
      std::round(100 * std::min(*evidence.upload_gbps, *evidence.download_gbps) / link->raw_gbps());
  const auto values = about(evidence, {{"share", share, "%"},
                                       {"up", *evidence.upload_gbps, "GB/s"},
                                       {"down", *evidence.download_gbps, "GB/s"},
                                       {"link", name_of(*link)},
                                       {"raw", link->raw_gbps(), "GB/s"}});
  const auto seen =
      say("Host to device runs at {up}, and device to host at {down}. {link} has a raw rate of "
          "{raw}, and a healthy link reaches 70 to 90% of that.",
          values);
  if (share >= 70)
    return finding(
        Severity::good,
        say("GPU {gpu} reaches at least {share} of its link's raw rate in each direction.", values),
        seen);
  return finding(
      share >= 55 ? Severity::info : Severity::warning,
      say("GPU {gpu} reaches only {share} of its link's raw rate in its slower direction.", values),
      seen,
      say("Measure again when the host is idle. Then try each --numa-node, and check that every "
          "memory channel of the host has a memory module."));
}

template <class Counter>
std::optional<double> total_on(const PciPath& path, Counter counter) {
  std::optional<double> total;
  for (const auto& device : path.devices) {
    if (const auto count = device.*counter) total = total.value_or(0) + *count;
  }
  return total;
}

void judge_errors(const LinkEvidence& evidence, std::vector<Note>& findings) {
  const auto remedy =
      say("Reseat the GPU and any riser or cable. If the errors continue, set the slot to the next "
          "lower PCIe generation in the BIOS, or replace the riser.");
  const auto add = [&](std::optional<double> before, std::optional<double> after, const Text& rose,
                       const Text& still, const Note& unread) {
    if (!before || !after) return findings.push_back(unread);
    const auto seen = say("The count was {before} before the load and {after} after it.",
                          {{"before", *before}, {"after", *after}});
    findings.push_back(*after > *before ? finding(Severity::warning, rose, seen, remedy)
                                        : finding(Severity::good, still, seen));
  };
  const auto gpu = about(evidence);
  add(evidence.before.readings.replays, evidence.after.readings.replays,
      say("The PCIe link of GPU {gpu} had to replay (resend) packets under load.", gpu),
      say("The PCIe link of GPU {gpu} replayed no packets.", gpu),
      finding(Severity::not_checked, say("The PCIe replays of GPU {gpu} were not checked.", gpu),
              say("The driver does not report its replay counter."),
              say("Look for the counter in the output of nvidia-smi -q on the host.")));
  const auto errors_at = [](const Snapshot& moment) {
    const auto corrected = total_on(moment.path, &PciDevice::corrected_errors);
    return corrected
               ? std::optional(*corrected +
                               total_on(moment.path, &PciDevice::uncorrected_errors).value_or(0))
               : corrected;
  };
  add(errors_at(evidence.before), errors_at(evidence.after),
      say("The PCIe path to GPU {gpu} reported AER errors under load.", gpu),
      say("The PCIe path to GPU {gpu} reported no AER errors.", gpu),
      finding(Severity::not_checked, say("The AER errors of GPU {gpu} were not checked.", gpu),
              say("Sysfs has no AER (Advanced Error Reporting) counters for its PCIe path."),
              say("Look for PCIe errors in the host's kernel log, or in that of its management "
                  "controller.")));
}

Note judge_clocks(const LinkEvidence& evidence) {
  const auto gpu = about(evidence);
  const auto& loaded = evidence.loaded.readings;
  if (!loaded.throttling) {
    return finding(Severity::not_checked, say("The clocks of GPU {gpu} were not checked.", gpu),
                   say("The driver does not report whether they are throttled."),
                   say("Look at nvidia-smi -q -d PERFORMANCE."));
  }
  const auto shown = [](const char* name, std::optional<double> value, const char* unit) {
    return value ? Argument(name, *value, unit) : Argument(name, "?");
  };
  for (const auto* moment : {&loaded, &evidence.after.readings}) {
    const auto why = moment->throttling.value_or(Readings::Throttling());
    const auto seen =
        say("The driver reported throttling at {clock}, {heat} and {power}.",
            {shown("clock", moment->core_mhz, "MHz"), shown("heat", moment->celsius, "°C"),
             shown("power", moment->watts, "W")});
    if (why.by_heat)
      return finding(Severity::warning, say("The clocks of GPU {gpu} are throttled by heat.", gpu),
                     seen, say("Check its fans and the air flow."));
    if (why.by_hardware)
      return finding(
          Severity::warning,
          say("The clocks of GPU {gpu} are throttled by a hardware signal from the machine.", gpu),
          seen, say("Check the power supply and the GPU's power cables."));
    if (why.by_power)
      return finding(Severity::warning,
                     say("The clocks of GPU {gpu} are throttled by its power limit.", gpu), seen,
                     say("Copies use little power, so look for other work on the GPU, or for a low "
                         "power limit in nvidia-smi."));
  }
  return finding(Severity::good, say("The clocks of GPU {gpu} are not throttled.", gpu),
                 say("The driver reports no throttling, under load or after it."));
}

Note judge_other_processes(const LinkEvidence& evidence) {
  const auto processes =
      std::max(evidence.loaded.readings.processes, evidence.after.readings.processes);
  const auto values = about(evidence, {{"count", processes.value_or(0)}});
  if (!processes) {
    return finding(Severity::not_checked,
                   say("GPU {gpu} was not checked for other processes.", values),
                   say("The driver lists no processes, which happens in some containers."),
                   say("Look at nvidia-smi on the host."));
  }
  if (*processes <= 1)
    return finding(Severity::good, say("No other process computes on GPU {gpu}.", values),
                   say("The driver lists only this process."));
  return finding(
      Severity::warning,
      say("Another process uses GPU {gpu}, so the measured speeds may be too low.", values),
      say("The driver lists {count} processes, including this one.", values),
      say("Find it with nvidia-smi, and measure again when it has ended."));
}

}  // namespace

std::optional<double> Snapshot::reported_errors() const {
  const auto corrected = total_on(path, &PciDevice::corrected_errors);
  if (!corrected && !readings.replays) return std::nullopt;
  return readings.replays.value_or(0) + corrected.value_or(0) +
         total_on(path, &PciDevice::uncorrected_errors).value_or(0);
}

std::string name_of(const Link& link) {
  return fmt::format("PCIe {} x{}", link.generation, link.lanes);
}

std::optional<Link> narrowest_link(const LinkEvidence& evidence) {
  auto narrowest = evidence.loaded.readings.link;
  if (narrowest && !is_believable(*narrowest, evidence)) narrowest.reset();
  for (const auto& hop : hops_of(evidence)) {
    if (!narrowest || hop.link.raw_gbps() < narrowest->raw_gbps()) narrowest = hop.link;
  }
  return narrowest;
}

std::vector<Note> link_findings(const LinkEvidence& evidence) {
  std::vector<Note> findings;
  judge_hops(evidence, findings);
  findings.push_back(judge_speed(evidence));
  judge_errors(evidence, findings);
  findings.push_back(judge_clocks(evidence));
  findings.push_back(judge_other_processes(evidence));
  return findings;
}

}  // namespace warpscope::health
