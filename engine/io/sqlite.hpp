#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "engine/base/errors.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace warpscope::sqlite {

// Its text is SQLite's own message, for the caller to put in a sentence.
class Error : public Failure {
 public:
  Error(const char* message, int code) : Failure(verbatim(message)), code_(code) {}
  static Error damaged_file();
  bool is_damaged_file() const;
  bool is_locked() const;

 private:
  int code_;
};

// A column that the query lacks reads as NULL.
class Row {
 public:
  explicit Row(sqlite3_stmt* statement);

  std::optional<std::int64_t> integer(std::string_view column) const;
  // Valid until the next row. NULL is empty.
  std::string_view text(std::string_view column) const;

 private:
  sqlite3_stmt* statement_;
  std::map<std::string, int, std::less<>> columns_;
};

// Every call throws Error.
class Database {
 public:
  // An immutable file is only read: it is neither locked nor given a journal beside it.
  enum class Access : std::uint8_t { read_write, immutable };
  using Parameter = std::variant<double, std::string_view>;

  Database(const std::string& path, Access access);

  void each_row(const std::string& sql, const std::vector<Parameter>& parameters,
                const std::function<void(const Row&)>& visit) const;
  void execute(const std::string& sql, const std::vector<Parameter>& parameters = {}) const;

 private:
  void require(int status, int expected) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace warpscope::sqlite
