#pragma once

#include <string>

namespace warpscope {

// A library loaded on demand, and kept for the life of the process. Throws Unavailable if it is
// missing, so that only the work that needs it is skipped.
class SharedLibrary {
 public:
  explicit SharedLibrary(std::string soname);

  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(address_of(name));
  }

 private:
  void* address_of(const char* name) const;

  std::string soname_;
  void* handle_;
};

}  // namespace warpscope

// Declares a member that points to the library's function `name`, typed as its header declares it.
// The struct's first member must be the SharedLibrary `library`. The name is expanded before it is
// quoted, as many are macros for versioned names.
#define WARPSCOPE_QUOTE(name) #name
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses
#define WARPSCOPE_FUNCTION(member, name) \
  decltype(&(name)) member = library.find<decltype(name)>(WARPSCOPE_QUOTE(name))
// NOLINTEND(bugprone-macro-parentheses)
