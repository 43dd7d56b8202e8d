#pragma once

#include <stdexcept>

#include "engine/base/text.hpp"

// What the engine throws. Each class becomes one status at the engine's edge.
namespace warpscope {

// The work failed: a wrong result, a failed write, a fault of the GPU.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Text text) : std::runtime_error(in_english(text)), text_(std::move(text)) {}
  const Text& text() const { return text_; }

 private:
  Text text_;
};

// The user can mend it: a flag, a value or a file.
class BadInput : public Failure {
 public:
  using Failure::Failure;
};

// A size that does not fit. The GPU and the process are unharmed.
class OutOfMemory : public BadInput {
 public:
  using BadInput::BadInput;
};

// It cannot run on this device, or a library that it needs is missing.
class Unavailable : public Failure {
 public:
  using Failure::Failure;
};

class Cancelled : public Failure {
 public:
  Cancelled() : Failure(say("Stopped before the end.")) {}
};

// Adds a line that another program has printed. It may name a user or a host, so no file keeps it.
Text with_remark(Text sentence, std::string line);
Text without_remark(const Text& text);

// The system's words for errno.
std::string last_system_error();

}  // namespace warpscope
