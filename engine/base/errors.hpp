#pragma once

#include <stdexcept>

#include "engine/base/text.hpp"

// What the engine throws. When a run ends with one, its class decides the run's status.
namespace warpscope {

// The work failed: a wrong result, a failed write, a fault of the GPU.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Text text) : std::runtime_error(in_english(text)), text_(std::move(text)) {}
  const Text& text() const { return text_; }

 private:
  Text text_;
};

// The user can correct it: a bad flag, value or file.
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

// Appends a line that another program printed. The line may name a user or a host, so
// without_remark() removes it before the text is saved in a file.
Text with_remark(Text sentence, std::string line);
Text without_remark(const Text& text);

// The system's message for the current errno.
std::string last_system_error();

}  // namespace warpscope
