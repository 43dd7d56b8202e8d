#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

// What our JSON formats share. Each function throws BadInput, naming the file.
namespace warpscope {

inline constexpr int format_version = 1;

std::string read_document(const std::string& path);
nlohmann::json parse_json(std::string_view text, const std::string& file);
// Parses a JSON object, and checks that it has this "format" and a version that this release reads.
nlohmann::json parse_document(std::string_view text, const std::string& file,
                              const std::string& format);

// Bytes that are not UTF-8, as in a Latin-1 file name, are replaced.
std::string json_text(const nlohmann::json& document, int indent = -1);

}  // namespace warpscope
