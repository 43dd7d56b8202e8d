// Nsight Systems' SQLite export. Its tables and columns come and go between versions, so each is
// looked for by name.
#include <fmt/format.h>

#include <set>

#include "engine/io/sqlite.hpp"
#include "engine/trace/formats/raw_trace.hpp"
#include "engine/trace/span_names.hpp"

namespace warpscope::trace {
namespace {

using sqlite::Row;

int whole_in(const Row& row, std::string_view column) {
  return static_cast<int>(row.integer(column).value_or(0));
}

double milliseconds_in(const Row& row, std::string_view column) {
  return static_cast<double>(row.integer(column).value_or(0)) / 1e6;
}

// Correlation ids are unique only within a process, so the process id is included. A global id
// holds it in bits 24 to 47.
RawTrace::Correlation correlation_in(const Row& row) {
  const auto process =
      row.integer("globalPid").value_or(row.integer("globalTid").value_or(0)) >> 24 & 0xffffff;
  return process << 32 | (row.integer("correlationId").value_or(0) & 0xffffffff);
}

class NsightExport {
 public:
  explicit NsightExport(const std::string& path)
      : database_(path, sqlite::Database::Access::immutable) {
    database_.each_row("SELECT name FROM sqlite_master WHERE type = 'table'", {},
                       [&](const Row& row) { tables_.emplace(row.text("name")); });
  }

  bool has(const std::string& table) const { return tables_.contains(table); }
  void each_row(const std::string& table, const std::function<void(const Row&)>& visit) const {
    if (has(table)) database_.each_row("SELECT * FROM " + table, {}, visit);
  }
  // Of the many strings in a profile, only those that are asked for are read.
  Name string(std::optional<std::int64_t> id) {
    if (!id || !has("StringIds")) return {};
    const auto [known, is_new] = strings_.try_emplace(*id);
    if (is_new)
      database_.each_row(
          fmt::format("SELECT value FROM StringIds WHERE id = {}", *id), {},
          [&name = known->second](const Row& row) { name = kept_name(row.text("value")); });
    return known->second;
  }

 private:
  sqlite::Database database_;
  std::set<std::string> tables_;
  std::map<std::int64_t, Name> strings_;
};

// These are the export's own numbers, which differ from CUPTI's for memory.
void describe_copy(const Row& row, Span& span) {
  constexpr std::int64_t pageable = 0;
  const int kind = whole_in(row, "copyKind");
  span.kind = kind == 1 || kind == 3 || kind == 11   ? Span::Kind::upload
              : kind == 2 || kind == 4 || kind == 12 ? Span::Kind::download
                                                     : Span::Kind::other;
  span.is_pageable = (span.kind == Span::Kind::upload && row.integer("srcKind") == pageable) ||
                     (span.kind == Span::Kind::download && row.integer("dstKind") == pageable);
  if (kind < 11 || kind > 13) return;
  const int cause = whole_in(row, "migrationCause");
  span.name = Name(cause == 2   ? page_fault_name
                   : cause == 3 ? speculative_migration_name
                                : other_migration_name);
}

void read_event_waits(const NsightExport& database, RawTrace& trace) {
  // For each process and event: the stream of each cudaEventRecord, by its correlation id.
  std::map<std::pair<std::int64_t, std::int64_t>, std::map<RawTrace::Correlation, int>> records;
  const auto event_in = [](const Row& row) {
    return std::pair(correlation_in(row) >> 32, row.integer("eventId").value_or(0));
  };
  database.each_row("CUPTI_ACTIVITY_KIND_CUDA_EVENT", [&](const Row& row) {
    records[event_in(row)][correlation_in(row)] = whole_in(row, "streamId");
  });
  database.each_row("CUPTI_ACTIVITY_KIND_SYNCHRONIZATION", [&](const Row& row) {
    constexpr int stream_waits_for_event = 2;
    const auto of_event = records.find(event_in(row));
    if (whole_in(row, "syncType") != stream_waits_for_event || of_event == records.end()) return;
    auto record = of_event->second.lower_bound(correlation_in(row));
    if (record == of_event->second.begin()) return;
    --record;
    trace.waits.push_back({whole_in(row, "deviceId"), whole_in(row, "streamId"),
                           correlation_in(row), record->second, record->first});
  });
}

}  // namespace

RawTrace read_nsight_database(const std::string& path,
                              const std::function<void(double)>& progress) try {
  NsightExport database(path);
  if (!database.has("StringIds") && database.has("StringTable"))
    throw BadInput(
        say("{file} is a profile of nvprof, which Warpscope does not read. Record the program with "
            "nsys profile, and export it with nsys export --type sqlite.",
            {{"file", path}}));
  if (!database.has("StringIds"))
    throw BadInput(say("{file} is a database, but not one that nsys export --type sqlite wrote.",
                       {{"file", path}}));
  RawTrace trace{.tool = "Nsight Systems"};
  double share = 0;
  const auto read_table = [&](const std::string& kind,
                              const std::function<void(const Row&)>& visit) {
    database.each_row("CUPTI_ACTIVITY_KIND_" + kind, [&, rows = 0](const Row& row) mutable {
      if (rows++ % 10000 == 0) progress(share);
      visit(row);
    });
    share += 0.2;
  };
  for (const auto& [table, kind] : {std::pair("KERNEL", Span::Kind::kernel),
                                    {"GRAPH_TRACE", Span::Kind::kernel},
                                    {"MEMCPY", Span::Kind::other},
                                    {"MEMSET", Span::Kind::memset}}) {
    read_table(table, [&, kind = kind,
                       is_graph = std::string_view(table) == "GRAPH_TRACE"](const Row& row) {
      Span span{.kind = kind,
                .start = milliseconds_in(row, "start"),
                .end = milliseconds_in(row, "end"),
                .device = whole_in(row, "deviceId"),
                .stream = whole_in(row, "streamId"),
                .bytes = static_cast<double>(row.integer("bytes").value_or(0)),
                .name = database.string(row.integer("shortName") ? row.integer("shortName")
                                                                 : row.integer("demangledName"))};
      if (is_graph)
        span.name = Name(fmt::format("{}{}", graph_launch_prefix, whole_in(row, "graphId")));
      if (kind == Span::Kind::other) describe_copy(row, span);
      if (span.end < span.start) ++trace.untimed;
      if (span.end >= span.start) trace.add(span, correlation_in(row));
    });
  }
  std::map<const std::string*, Name> plain_names;  // "cudaMemcpyAsync_v3020" without its version
  read_table("RUNTIME", [&](const Row& row) {
    // Some exports list each call a second time, under another class.
    if (constexpr int repeated = 67; whole_in(row, "eventClass") == repeated) return;
    const auto& name = database.string(row.integer("nameId")).text();
    const auto [plain, is_new] = plain_names.try_emplace(&name);
    if (is_new) plain->second = Name(name.substr(0, name.find("_v")));
    trace.add(HostCall{plain->second, milliseconds_in(row, "start"), milliseconds_in(row, "end"),
                       whole_in(row, "globalTid") & 0xffffff},
              correlation_in(row));
  });
  read_event_waits(database, trace);
  database.each_row("TARGET_INFO_GPU", [&](const Row& row) {
    trace.gpu_names[static_cast<int>(row.integer("cuDevice").value_or(whole_in(row, "id")))] =
        row.text("name");
  });
  return trace;
} catch (const sqlite::Error& error) {
  throw BadInput(say("{file}: the database is cut off or damaged ({cause}).",
                     {{"file", path}, {"cause", error.what()}}));
}

}  // namespace warpscope::trace
