// Nsight Systems' SQLite export. Its tables and columns come and go between versions, so each is
// looked for by name.
#include "engine/trace/formats/nsight_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/io/sqlite.hpp"
#include "engine/trace/formats/kept_names.hpp"
#include "engine/trace/formats/raw_trace.hpp"
#include "engine/trace/names.hpp"

namespace warpscope::trace {
namespace {

using sqlite::Row;

int whole_in(const Row& row, std::string_view column) {
  return static_cast<int>(row.integer(column).value_or(0));
}

double milliseconds_in(const Row& row, std::string_view column) {
  return static_cast<double>(row.integer(column).value_or(0)) / 1e6;
}

// A global id holds the thread's id in its low 24 bits, and the process's in the next 24.
int process_id_in(const Row& row) {
  const auto global = row.integer("globalPid").value_or(row.integer("globalTid").value_or(0));
  return static_cast<int>(global >> 24 & 0xffffff);
}

int thread_id_in(const Row& row) { return whole_in(row, "globalTid") & 0xffffff; }

RawTrace::Correlation correlation_in(const Row& row) {
  return row.integer("correlationId").value_or(0) & 0xffffffff;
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
  const std::string& string(std::optional<std::int64_t> id) {
    const auto [known, is_new] = strings_.try_emplace(id.value_or(-1));
    if (is_new && id && has("StringIds"))
      database_.each_row(fmt::format("SELECT value FROM StringIds WHERE id = {}", *id), {},
                         [&text = known->second](const Row& row) { text = row.text("value"); });
    return known->second;
  }

 private:
  sqlite::Database database_;
  std::set<std::string> tables_;
  std::map<std::int64_t, std::string> strings_;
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

class NsightReader {
 public:
  NsightReader(NsightExport& database, const std::function<void(double)>& progress)
      : database_(database), progress_(progress) {}

  TraceEvents read() && {
    read_gpus();
    read_operations("KERNEL", Span::Kind::kernel);
    read_operations("GRAPH_TRACE", Span::Kind::kernel);
    read_operations("MEMCPY", Span::Kind::other);
    read_operations("MEMSET", Span::Kind::memset);
    read_calls();
    read_ranges();
    read_waits();
    read_streams_and_threads();
    return std::move(trace_).linked();
  }

 private:
  void read_long_table(const std::string& table, const std::function<void(const Row&)>& visit) {
    constexpr double long_tables = 6;
    database_.each_row(table, [&, rows = 0](const Row& row) mutable {
      if (rows++ % 10000 == 0) progress_(tables_read_ / long_tables);
      visit(row);
    });
    ++tables_read_;
  }

  int process_in(const Row& row) { return trace_.process_with_id(process_id_in(row)); }
  int thread_in(const Row& row) {
    return trace_.thread_with_id(process_in(row), thread_id_in(row));
  }

  // With CUDA_VISIBLE_DEVICES, each process may call another GPU its device 0.
  int gpu_in(const Row& row) const {
    const auto found = gpu_of_device_.find({process_id_in(row), whole_in(row, "deviceId")});
    return found == gpu_of_device_.end() ? whole_in(row, "deviceId") : found->second;
  }

  void read_gpus() {
    std::map<int, std::set<int>> gpus_of_device;
    database_.each_row("TARGET_INFO_CUDA_DEVICE", [&](const Row& row) {
      gpu_of_device_[{whole_in(row, "pid"), whole_in(row, "cudaId")}] = whole_in(row, "gpuId");
      gpus_of_device[whole_in(row, "cudaId")].insert(whole_in(row, "gpuId"));
    });
    // Where the processes agree, their own numbers are the ones that the user knows.
    if (std::ranges::all_of(gpus_of_device, [](const auto& one) { return one.second.size() == 1; }))
      gpu_of_device_.clear();
    database_.each_row("TARGET_INFO_GPU", [&](const Row& row) {
      const int id = whole_in(row, "id");
      const auto number = gpu_of_device_.empty() ? row.integer("cuDevice").value_or(id) : id;
      trace_.source().gpus.push_back({0, static_cast<int>(number), std::string(row.text("name"))});
    });
  }

  void read_operations(const std::string& table, Span::Kind kind) {
    read_long_table("CUPTI_ACTIVITY_KIND_" + table, [&](const Row& row) {
      const auto name = row.integer("shortName");
      Span span{.kind = kind,
                .start = milliseconds_in(row, "start"),
                .end = milliseconds_in(row, "end"),
                .device = gpu_in(row),
                .stream = whole_in(row, "streamId"),
                .process = process_in(row),
                .bytes = static_cast<double>(row.integer("bytes").value_or(0)),
                .name = kept_name(database_.string(name ? name : row.integer("demangledName")))};
      if (table == "GRAPH_TRACE")
        span.name = Name(fmt::format("{}{}", graph_launch_prefix, whole_in(row, "graphId")));
      if (kind == Span::Kind::other) describe_copy(row, span);
      if (span.end < span.start) return trace_.leave_out_untimed_operation();
      trace_.add(span, correlation_in(row));
      gpu_of_stream_[{span.process, span.stream}] = span.device;
    });
  }

  void read_calls() {
    read_long_table("CUPTI_ACTIVITY_KIND_RUNTIME", [&](const Row& row) {
      // Some exports list each call a second time, under another class.
      if (constexpr int repeated = 67; whole_in(row, "eventClass") == repeated) return;
      const std::string_view versioned = database_.string(row.integer("nameId"));
      trace_.add(
          HostCall{kept_name(versioned.substr(0, versioned.find("_v"))),
                   milliseconds_in(row, "start"), milliseconds_in(row, "end"), thread_in(row)},
          correlation_in(row));
    });
  }

  // The table also has rows that only name a domain, a category or a thread.
  void read_ranges() {
    constexpr int mark = 34;
    constexpr std::array range_types{59, 60, 70, 71};
    read_long_table("NVTX_EVENTS", [&](const Row& row) {
      const int type = whole_in(row, "eventType");
      if (type != mark && std::ranges::count(range_types, type) == 0) return;
      const double start = milliseconds_in(row, "start");
      const double end = type == mark ? start : milliseconds_in(row, "end");
      if (type != mark && (!row.integer("end") || end < start))
        return trace_.leave_out_untimed_range();
      const auto id = row.integer("textId");
      auto range =
          nvtx_range(id ? database_.string(id) : row.text("text"), start, end, thread_in(row));
      if (type == mark) range.kind = HostRange::Kind::mark;
      trace_.add(range);
    });
  }

  void read_waits() {
    enum Wait : std::uint8_t { host_for_event = 1, stream_for_event, host_for_stream };
    struct Record {
      int gpu = 0;
      int stream = 0;
    };
    // For each process and event: each cudaEventRecord, by its correlation id.
    std::map<std::pair<int, std::int64_t>, std::map<RawTrace::Correlation, Record>> records;
    const auto event_in = [](const Row& row) {
      return std::pair(process_id_in(row), row.integer("eventId").value_or(0));
    };
    database_.each_row("CUPTI_ACTIVITY_KIND_CUDA_EVENT", [&](const Row& row) {
      records[event_in(row)][correlation_in(row)] = {gpu_of_stream_in(row),
                                                     whole_in(row, "streamId")};
    });
    database_.each_row("CUPTI_ACTIVITY_KIND_SYNCHRONIZATION", [&](const Row& row) {
      const int type = whole_in(row, "syncType");
      const auto call = correlation_in(row);
      if (type == host_for_stream)
        return trace_.add_stream_wait(process_in(row), call, whole_in(row, "streamId"));
      const auto of_event = records.find(event_in(row));
      if (of_event == records.end()) return;
      const auto later = of_event->second.lower_bound(call);
      if (later == of_event->second.begin()) return;
      const auto& [recorded, record] = *std::prev(later);
      if (type == host_for_event) trace_.add_stream_wait(process_in(row), call, record.stream);
      if (type == stream_for_event)
        trace_.add({process_in(row), gpu_of_stream_in(row), whole_in(row, "streamId"), call,
                    record.stream, recorded, record.gpu});
    });
  }

  // The tables of events and waits give device 0 whichever it was.
  int gpu_of_stream_in(const Row& row) {
    const auto found = gpu_of_stream_.find({process_in(row), whole_in(row, "streamId")});
    return found == gpu_of_stream_.end() ? gpu_in(row) : found->second;
  }

  void read_streams_and_threads() {
    using Kind = TracedStream::Kind;
    constexpr std::array kinds{Kind::unknown, Kind::blocking, Kind::non_blocking,
                               Kind::legacy_default};
    const auto processes = trace_.source().processes;
    const auto place_of = [&](int id) {
      return static_cast<int>(std::ranges::find(processes, id, &TracedProcess::id) -
                              processes.begin());
    };
    database_.each_row("TARGET_INFO_CUDA_STREAM", [&](const Row& row) {
      const auto stream =
          gpu_of_stream_.find({place_of(whole_in(row, "processId")), whole_in(row, "streamId")});
      const auto flag = static_cast<std::size_t>(whole_in(row, "flag"));
      if (stream != gpu_of_stream_.end() && flag < kinds.size())
        trace_.source().streams.push_back(
            {stream->first.first, stream->second, stream->first.second, kinds.at(flag)});
    });
    database_.each_row("ThreadNames", [&](const Row& row) {
      if (const int process = place_of(process_id_in(row)); process < std::ssize(processes))
        trace_.name_thread(process, thread_id_in(row), database_.string(row.integer("nameId")));
    });
  }

  NsightExport& database_;
  const std::function<void(double)>& progress_;
  RawTrace trace_{"Nsight Systems"};
  int tables_read_ = 0;
  std::map<std::pair<int, int>, int> gpu_of_device_;  // by the id of the process
  std::map<std::pair<int, int>, int> gpu_of_stream_;  // by the place of the process
};

}  // namespace

TraceEvents read_nsight_database(const std::string& path, const std::string& name,
                                 const std::function<void(double)>& progress) try {
  NsightExport database(path);
  if (!database.has("StringIds") && database.has("StringTable"))
    throw BadInput(
        say("{file} is a profile of nvprof, which Warpscope does not read. Record the program with "
            "nsys profile, and export it with nsys export --type sqlite.",
            {{"file", name}}));
  if (!database.has("StringIds"))
    throw BadInput(say("{file} is a database, but not one that nsys export --type sqlite wrote.",
                       {{"file", name}}));
  return NsightReader(database, progress).read();
} catch (const sqlite::Error& error) {
  throw BadInput(say("{file}: the database is cut off or damaged ({cause}).",
                     {{"file", name}, {"cause", error.what()}}));
}

}  // namespace warpscope::trace
