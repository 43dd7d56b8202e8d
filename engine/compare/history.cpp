#include "engine/compare/history.hpp"

#include <sqlite3.h>

#include <filesystem>

#include "engine/core/errors.hpp"
#include "engine/core/save_file.hpp"
#include "engine/results/result_file.hpp"

namespace warpscope::compare {
namespace {

constexpr int history_version = 1;

class Damaged : public Failure {
 public:
  using Failure::Failure;
};

using Bound = std::variant<double, std::string_view>;
using Row = std::vector<std::string>;

std::vector<Row> query(sqlite3* database, const char* sql, const std::vector<Bound>& values = {}) {
  sqlite3_stmt* prepared = nullptr;
  int status = sqlite3_prepare_v2(database, sql, -1, &prepared, nullptr);
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(prepared,
                                                                             sqlite3_finalize);
  for (int place = 1; status == SQLITE_OK && place <= std::ssize(values); ++place) {
    const auto* text = std::get_if<std::string_view>(&values[place - 1]);
    status = text ? sqlite3_bind_text64(prepared, place, text->data(), text->size(), SQLITE_STATIC,
                                        SQLITE_UTF8)
                  : sqlite3_bind_double(prepared, place, std::get<double>(values[place - 1]));
  }
  std::vector<Row> rows;
  while ((status == SQLITE_OK || status == SQLITE_ROW) &&
         (status = sqlite3_step(prepared)) == SQLITE_ROW) {
    auto& row = rows.emplace_back(sqlite3_column_count(prepared));
    for (int column = 0; column < std::ssize(row); ++column) {
      if (const auto* text = sqlite3_column_text(prepared, column))
        row[column] = reinterpret_cast<const char*>(text);
    }
  }
  if (status == SQLITE_DONE) return rows;
  const auto why =
      say("The history cannot be used: {cause}.", {{"cause", sqlite3_errmsg(database)}});
  if (status == SQLITE_NOTADB || status == SQLITE_CORRUPT) throw Damaged(why);
  throw Failure(why);
}

}  // namespace

History::History(const std::string& path, Limits limits) : limits_(limits) {
  std::error_code reported_by_sqlite;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(),
                                      reported_by_sqlite);
  try {
    open(path);
  } catch (const Damaged&) {
    database_.reset();
    set_aside(path);
    open(path);
  }
}

// `heading` is a result file with nothing but the start of the run, so that a list is quick.
void History::open(const std::string& path) {
  sqlite3* opened = nullptr;
  sqlite3_open(path.c_str(), &opened);
  database_ = {opened, sqlite3_close};
  sqlite3_busy_timeout(opened, 5000);
  const int version = std::stoi(query(opened, "PRAGMA user_version").at(0).at(0));
  if (version > history_version)
    throw Failure(say("The history was written by a newer Warpscope."));
  if (version == 0) {
    query(opened, "PRAGMA auto_vacuum = FULL");
    query(opened,
          "CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT "
          "NULL DEFAULT '', "
          "kept INTEGER NOT NULL DEFAULT 0, bytes INTEGER NOT NULL, heading TEXT NOT NULL, result "
          "TEXT NOT NULL)");
    query(opened, "PRAGMA user_version = 1");
  }
  query(opened, "SELECT count(*) FROM runs");
}

void History::add(const Run& run) {
  const auto result = results_to_json({run});
  query(database_.get(), "INSERT INTO runs (bytes, heading, result) VALUES (?, ?, ?)",
        {static_cast<double>(result.size()), results_to_json({Run{run.start}}), result});
  query(database_.get(),
        "DELETE FROM runs WHERE id IN (SELECT id FROM (SELECT id, count(*) OVER newer AS place, "
        "sum(bytes) OVER newer AS total "
        "FROM runs WHERE NOT kept AND name = '' WINDOW newer AS (ORDER BY id DESC)) WHERE place > "
        "1 AND (place > ? OR total > ?))",
        {1.0 * limits_.runs, limits_.bytes});
}

std::vector<History::Entry> History::entries() const {
  std::vector<Entry> all;
  for (const auto& row :
       query(database_.get(), "SELECT id, name, kept, heading FROM runs ORDER BY id DESC")) {
    try {
      all.push_back({std::stoi(row[0]), row[1], row[2] != "0",
                     parse_results(row[3], "history").front().start});
    } catch (const BadInput&) {
      continue;
    }
  }
  return all;
}

Run History::run(int id) const {
  const auto rows = query(database_.get(), "SELECT result FROM runs WHERE id = ?", {1.0 * id});
  if (rows.empty()) throw Failure(say("That run is no longer in the history."));
  return parse_results(rows[0][0], "history").front();
}

void History::update(int id, const std::string& name, bool is_kept) {
  query(database_.get(), "UPDATE runs SET name = ?, kept = ? WHERE id = ?",
        {name, is_kept ? 1.0 : 0.0, 1.0 * id});
}

void History::remove(int id) {
  query(database_.get(), "DELETE FROM runs WHERE id = ?", {1.0 * id});
}

}  // namespace warpscope::compare
