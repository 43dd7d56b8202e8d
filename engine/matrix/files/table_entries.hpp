#pragma once

#include "engine/matrix/files/reading.hpp"
#include "engine/matrix/files/table_rows.hpp"

// A table that lists a matrix's entries as row, column and value.
namespace warpscope::matrix {

// The columns of the row, the column and the value. Empty unless the header names them. If the
// table is known to list entries, one name is enough.
std::vector<std::size_t> named_entry_columns(const TableRows& rows, bool are_entries);
bool looks_like_entries(const TableRows& rows);

SparseMatrix read_entries(TableRows& rows, const Reading& reading, Account& account);

}  // namespace warpscope::matrix
