#pragma once

#include <functional>
#include <map>
#include <string>

namespace warpscope::test {

// Each reads the bytes, and uses what it has read as the programs would. Input that is refused
// with a message returns false; any other exception is a fault.
using Parser = std::function<bool(const std::string& bytes)>;

// By the name of its folder in cases/.
const std::map<std::string, Parser>& parsers();

}  // namespace warpscope::test
