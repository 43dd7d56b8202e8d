#include "engine/compare/history.hpp"

#include <filesystem>

#include "engine/io/save_file.hpp"
#include "engine/results/result_file.hpp"

namespace warpscope::compare {
namespace {

constexpr int history_version = 1;

Failure unusable(const sqlite::Error& error) {
  return Failure(say("The history cannot be used: {cause}.", {{"cause", error.what()}}));
}

}  // namespace

History::History(const std::string& path, Limits limits) try : limits_(limits) {
  std::error_code reported_by_sqlite;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(),
                                      reported_by_sqlite);
  try {
    open(path);
  } catch (const sqlite::Error& error) {
    if (!error.is_damaged_file()) throw;
    database_.reset();
    set_aside(path);
    open(path);
  }
} catch (const sqlite::Error& error) {
  throw unusable(error);
}

// `heading` is a result file with nothing but the start of the run, so that a list is quick.
void History::open(const std::string& path) {
  database_ = std::make_unique<sqlite::Database>(path, sqlite::Database::Access::read_write);
  std::int64_t version = 0;
  database_->each_row("PRAGMA user_version", {}, [&](const sqlite::Row& row) {
    version = row.integer("user_version").value_or(0);
  });
  if (version > history_version)
    throw Failure(say("The history was written by a newer Warpscope."));
  if (version == 0) {
    database_->execute("PRAGMA auto_vacuum = FULL");
    database_->execute(
        "CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY AUTOINCREMENT, "
        "name TEXT NOT NULL DEFAULT '', kept INTEGER NOT NULL DEFAULT 0, "
        "bytes INTEGER NOT NULL, heading TEXT NOT NULL, result TEXT NOT NULL)");
    database_->execute("PRAGMA user_version = 1");
  }
  database_->execute("SELECT count(*) FROM runs");
}

void History::query(const std::string& sql,
                    const std::vector<sqlite::Database::Parameter>& parameters,
                    const std::function<void(const sqlite::Row&)>& visit) const try {
  database_->each_row(sql, parameters, visit);
} catch (const sqlite::Error& error) {
  throw unusable(error);
}

void History::add(const Run& run) {
  const auto result = results_to_json({run});
  query("INSERT INTO runs (bytes, heading, result) VALUES (?, ?, ?)",
        {static_cast<double>(result.size()), results_to_json({Run{run.start}}), result});
  query(
      "DELETE FROM runs WHERE id IN (SELECT id FROM ("
      "SELECT id, count(*) OVER newer AS place, sum(bytes) OVER newer AS total FROM runs "
      "WHERE NOT kept AND name = '' WINDOW newer AS (ORDER BY id DESC)) "
      "WHERE place > 1 AND (place > ? OR total > ?))",
      {1.0 * limits_.runs, limits_.bytes});
}

std::vector<History::Entry> History::entries() const {
  std::vector<Entry> all;
  query("SELECT id, name, kept, heading FROM runs ORDER BY id DESC", {},
        [&](const sqlite::Row& row) {
          try {
            all.push_back({static_cast<int>(row.integer("id").value_or(0)),
                           std::string(row.text("name")), row.integer("kept") != 0,
                           parse_results(row.text("heading"), "history").front().start});
          } catch (const BadInput&) {
            return;
          }
        });
  return all;
}

Run History::run(int id) const {
  std::optional<Run> found;
  query("SELECT result FROM runs WHERE id = ?", {1.0 * id}, [&](const sqlite::Row& row) {
    found = std::move(parse_results(row.text("result"), "history").front());
  });
  if (!found) throw Failure(say("That run is no longer in the history."));
  return std::move(*found);
}

void History::update(int id, const std::string& name, bool is_kept) {
  query("UPDATE runs SET name = ?, kept = ? WHERE id = ?", {name, is_kept ? 1.0 : 0.0, 1.0 * id});
}

void History::remove(int id) { query("DELETE FROM runs WHERE id = ?", {1.0 * id}); }

}  // namespace warpscope::compare
