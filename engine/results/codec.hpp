#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/core/run.hpp"
#include "engine/results/messages.hpp"

// Our values as JSON documents. One codec and one validator serve result files and the stream.
namespace warpscope::codec {

// Bulk numbers are little-endian arrays: raw in the stream, deflated and in base64 in files.
enum class Packing : std::uint8_t { binary, text };

// For Run, Message, std::vector<Description> and std::vector<Card>.
template <class Type>
nlohmann::json encode(Type value, Packing packing = Packing::text);

// For std::vector<Run> and Message. Throws BadInput, naming the place below `root` that is wrong.
template <class Type>
Type decode(const nlohmann::json& document, const std::string& root);

// Bytes that are not UTF-8, as in a Latin-1 file name, are replaced.
std::string to_text(const nlohmann::json& document, int indent = -1);

}  // namespace warpscope::codec
