// Nsight Systems' SQLite export. Its tables and columns come and go between versions, so each is
// looked for by name.
#include <fmt/format.h>
#include <sqlite3.h>

#include <filesystem>
#include <memory>
#include <set>

#include "engine/core/errors.hpp"
#include "engine/imports/trace.hpp"

namespace warpscope::imports {
namespace {

class DatabaseRow {
 public:
  explicit DatabaseRow(sqlite3_stmt* statement) : statement_(statement) {
    for (int column = 0; column < sqlite3_column_count(statement); ++column)
      columns_.emplace(sqlite3_column_name(statement, column), column);
  }

  std::optional<std::int64_t> find(std::string_view name) const {
    const auto column = columns_.find(name);
    if (column == columns_.end() || sqlite3_column_type(statement_, column->second) == SQLITE_NULL)
      return std::nullopt;
    return sqlite3_column_int64(statement_, column->second);
  }
  int whole(std::string_view name) const { return static_cast<int>(find(name).value_or(0)); }
  double milliseconds(std::string_view name) const {
    return static_cast<double>(find(name).value_or(0)) / 1e6;
  }
  std::string_view text(std::string_view name) const {
    const auto column = columns_.find(name);
    const auto* letters =
        column == columns_.end() ? nullptr : sqlite3_column_text(statement_, column->second);
    return letters ? reinterpret_cast<const char*>(letters) : "";
  }
  // Each process counts its own. A global id has the process in bits 24 to 47.
  RawTrace::Correlation correlation() const {
    const auto process = find("globalPid").value_or(find("globalTid").value_or(0)) >> 24 & 0xffffff;
    return process << 32 | (find("correlationId").value_or(0) & 0xffffffff);
  }

 private:
  sqlite3_stmt* statement_;
  std::map<std::string, int, std::less<>> columns_;
};

class Database {
 public:
  // As an immutable file it is neither locked nor given a journal beside it.
  explicit Database(const std::string& path) : path_(path) {
    std::string address = "file:";
    for (const unsigned char letter : std::filesystem::absolute(path).string())
      address += fmt::format("%{:02x}", letter);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2((address + "?immutable=1").c_str(), &opened,
                                       SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
    handle_.reset(opened);
    insist(status == SQLITE_OK);
    query("SELECT name FROM sqlite_master WHERE type = 'table'",
          [&](const DatabaseRow& row) { tables_.emplace(row.text("name")); });
  }

  bool has(const std::string& table) const { return tables_.contains(table); }
  void each_row(const std::string& table,
                const std::function<void(const DatabaseRow&)>& visit) const {
    if (has(table)) query("SELECT * FROM " + table, visit);
  }
  // Of the many strings in a profile, only those that are asked for are read.
  Name string(std::optional<std::int64_t> id) {
    if (!id || !has("StringIds")) return {};
    const auto [known, is_new] = strings_.try_emplace(*id);
    if (is_new)
      query(fmt::format("SELECT value FROM StringIds WHERE id = {}", *id),
            [&name = known->second](const DatabaseRow& row) {
              name = Name(row.text("value").substr(0, 200));
            });
    return known->second;
  }

 private:
  void insist(bool holds) const {
    if (holds) return;
    throw BadInput(say("{file}: the database is cut off or damaged ({cause}).",
                       {{"file", path_}, {"cause", sqlite3_errmsg(handle_.get())}}));
  }

  void query(const std::string& sql, const std::function<void(const DatabaseRow&)>& visit) const {
    sqlite3_stmt* prepared = nullptr;
    insist(sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &prepared, nullptr) == SQLITE_OK);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared,
                                                                          sqlite3_finalize);
    const DatabaseRow row(prepared);
    int status = SQLITE_OK;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) visit(row);
    insist(status == SQLITE_DONE);
  }

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, sqlite3_close};
  std::set<std::string> tables_;
  std::map<std::int64_t, Name> strings_;
};

// These are the export's own numbers, which differ from CUPTI's for memory.
void describe_copy(const DatabaseRow& row, Span& span) {
  constexpr std::int64_t pageable = 0;
  const int kind = row.whole("copyKind");
  span.kind = kind == 1 || kind == 3 || kind == 11   ? Span::Kind::upload
              : kind == 2 || kind == 4 || kind == 12 ? Span::Kind::download
                                                     : Span::Kind::other;
  span.is_pageable = (span.kind == Span::Kind::upload && row.find("srcKind") == pageable) ||
                     (span.kind == Span::Kind::download && row.find("dstKind") == pageable);
}

void read_event_waits(const Database& database, RawTrace& trace) {
  // By process and event, and then by the time of recording, the stream.
  std::map<std::pair<std::int64_t, std::int64_t>, std::map<RawTrace::Correlation, int>> records;
  const auto event_in = [](const DatabaseRow& row) {
    return std::pair(row.correlation() >> 32, row.find("eventId").value_or(0));
  };
  database.each_row("CUPTI_ACTIVITY_KIND_CUDA_EVENT", [&](const DatabaseRow& row) {
    records[event_in(row)][row.correlation()] = row.whole("streamId");
  });
  database.each_row("CUPTI_ACTIVITY_KIND_SYNCHRONIZATION", [&](const DatabaseRow& row) {
    constexpr int stream_waits_for_event = 2;
    const auto of_event = records.find(event_in(row));
    if (row.whole("syncType") != stream_waits_for_event || of_event == records.end()) return;
    auto record = of_event->second.lower_bound(row.correlation());
    if (record == of_event->second.begin()) return;
    --record;
    trace.waits.push_back({row.whole("deviceId"), row.whole("streamId"), row.correlation(),
                           record->second, record->first});
  });
}

}  // namespace

RawTrace read_nsight_database(const std::string& path,
                              const std::function<void(double)>& progress) {
  Database database(path);
  if (!database.has("StringIds"))
    throw BadInput(say("{file} is a database, but not one that nsys export --type sqlite wrote.",
                       {{"file", path}}));
  RawTrace trace{.tool = "Nsight Systems"};
  double share = 0;
  const auto read_table = [&](const std::string& kind,
                              const std::function<void(const DatabaseRow&)>& visit) {
    database.each_row("CUPTI_ACTIVITY_KIND_" + kind, [&, rows = 0](const DatabaseRow& row) mutable {
      if (rows++ % 10000 == 0) progress(share);
      visit(row);
    });
    share += 0.25;
  };
  for (const auto& [table, kind] : {std::pair("KERNEL", Span::Kind::kernel),
                                    {"MEMCPY", Span::Kind::other},
                                    {"MEMSET", Span::Kind::memset}}) {
    read_table(table, [&, kind = kind](const DatabaseRow& row) {
      Span span{.kind = kind,
                .start = row.milliseconds("start"),
                .end = row.milliseconds("end"),
                .device = row.whole("deviceId"),
                .stream = row.whole("streamId"),
                .bytes = static_cast<double>(row.find("bytes").value_or(0)),
                .name = database.string(row.find("shortName") ? row.find("shortName")
                                                              : row.find("demangledName"))};
      if (kind == Span::Kind::other) describe_copy(row, span);
      if (span.end < span.start) ++trace.untimed;
      if (span.end >= span.start) trace.add(span, row.correlation());
    });
  }
  std::map<const std::string*, Name> plain_names;  // "cudaMemcpyAsync_v3020" without its version
  read_table("RUNTIME", [&](const DatabaseRow& row) {
    const auto& name = database.string(row.find("nameId")).text();
    const auto [plain, is_new] = plain_names.try_emplace(&name);
    if (is_new) plain->second = Name(name.substr(0, name.find("_v")));
    trace.add(HostCall{plain->second, row.milliseconds("start"), row.milliseconds("end"),
                       row.whole("globalTid") & 0xffffff},
              row.correlation());
  });
  read_event_waits(database, trace);
  database.each_row("TARGET_INFO_GPU", [&](const DatabaseRow& row) {
    trace.card_names[static_cast<int>(row.find("cuDevice").value_or(row.whole("id")))] =
        row.text("name");
  });
  return trace;
}

}  // namespace warpscope::imports
