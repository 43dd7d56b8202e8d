#pragma once

#include <functional>

#include "engine/io/byte_reader.hpp"
#include "engine/trace/formats/json_record.hpp"

namespace warpscope::trace {

// What was wrong with a profiler's JSON.
struct JsonDamage {
  int mended = 0;    // records that were not valid JSON, and could be read all the same
  int left_out = 0;  // records that could not
  bool is_cut_off = false;
};

// Gets the key at the top of the document, and the fields of its value or of one item of its list.
using TakeRecord = std::function<void(std::string_view key, const std::vector<JsonRecord::Field>&)>;

// Streams a Chrome trace, one record at a time, and goes on past a damaged one. A bare list counts
// as "traceEvents". Throws BadInput if a record is past a limit.
JsonDamage stream_trace_json(ByteReader bytes, const TakeRecord& take);

}  // namespace warpscope::trace
