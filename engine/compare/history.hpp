#pragma once

#include "engine/io/sqlite.hpp"
#include "engine/model/run.hpp"

namespace warpscope::compare {

// Finished runs, in an SQLite file that several windows may share. Every call throws Failure if the
// file cannot be used.
class History {
 public:
  // Of the runs that are neither kept nor named. The oldest go first.
  struct Limits {
    int runs = 500;
    double bytes = 200e6;
  };

  struct Entry {
    int id = 0;
    std::string name;
    bool is_kept = false;
    Start start;
  };

  // A damaged file is set aside, as NAME.damaged, and a new one is begun.
  History(const std::string& path, Limits limits);

  void add(const Run& run);
  // The newest first. An entry that cannot be read is left out.
  std::vector<Entry> entries() const;
  Run run(int id) const;
  void update(int id, const std::string& name, bool is_kept);
  void remove(int id);

 private:
  void open(const std::string& path);
  void query(
      const std::string& sql, const std::vector<sqlite::Database::Parameter>& parameters,
      const std::function<void(const sqlite::Row&)>& visit = [](const auto&) {}) const;

  Limits limits_;
  std::unique_ptr<sqlite::Database> database_;
};

}  // namespace warpscope::compare
