#include "engine/io/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <filesystem>

namespace warpscope::sqlite {
namespace {

constexpr int milliseconds_to_wait_for_lock = 5000;

std::string file_uri(const std::string& path) {
  std::string uri = "file:";
  for (const unsigned char letter : std::filesystem::absolute(path).string())
    uri += fmt::format("%{:02x}", letter);
  return uri;
}

}  // namespace

Error Error::damaged_file() { return {sqlite3_errstr(SQLITE_CORRUPT), SQLITE_CORRUPT}; }
bool Error::is_damaged_file() const { return code_ == SQLITE_NOTADB || code_ == SQLITE_CORRUPT; }
bool Error::is_locked() const { return code_ == SQLITE_BUSY; }

Row::Row(sqlite3_stmt* statement) : statement_(statement) {
  for (int column = 0; column < sqlite3_column_count(statement); ++column)
    columns_.emplace(sqlite3_column_name(statement, column), column);
}

std::optional<std::int64_t> Row::integer(std::string_view column) const {
  const auto found = columns_.find(column);
  if (found == columns_.end() || sqlite3_column_type(statement_, found->second) == SQLITE_NULL)
    return std::nullopt;
  return sqlite3_column_int64(statement_, found->second);
}

std::string_view Row::text(std::string_view column) const {
  const auto found = columns_.find(column);
  const auto* letters =
      found == columns_.end() ? nullptr : sqlite3_column_text(statement_, found->second);
  return letters ? reinterpret_cast<const char*>(letters) : "";
}

Database::Database(const std::string& path, Access access) : handle_(nullptr, sqlite3_close) {
  const bool is_immutable = access == Access::immutable;
  const auto uri = file_uri(path) + (is_immutable ? "?immutable=1" : "");
  const int mode = is_immutable ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(uri.c_str(), &opened, mode | SQLITE_OPEN_URI, nullptr);
  handle_.reset(opened);
  require(status, SQLITE_OK);
  sqlite3_busy_timeout(opened, milliseconds_to_wait_for_lock);
}

void Database::each_row(const std::string& sql, const std::vector<Parameter>& parameters,
                        const std::function<void(const Row&)>& visit) const {
  sqlite3_stmt* prepared = nullptr;
  require(sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &prepared, nullptr), SQLITE_OK);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
  for (int place = 1; const auto& parameter : parameters) {
    const auto* text = std::get_if<std::string_view>(&parameter);
    require(text ? sqlite3_bind_text64(prepared, place, text->data(), text->size(), SQLITE_STATIC,
                                       SQLITE_UTF8)
                 : sqlite3_bind_double(prepared, place, std::get<double>(parameter)),
            SQLITE_OK);
    ++place;
  }
  const Row row(prepared);
  int status = SQLITE_OK;
  while ((status = sqlite3_step(prepared)) == SQLITE_ROW) visit(row);
  require(status, SQLITE_DONE);
}

void Database::execute(const std::string& sql, const std::vector<Parameter>& parameters) const {
  each_row(sql, parameters, [](const Row&) {});
}

void Database::require(int status, int expected) const {
  if (status != expected) throw Error(sqlite3_errmsg(handle_.get()), status);
}

}  // namespace warpscope::sqlite
