#pragma once

#include <string>

namespace warpscope {

// A library loaded on demand, and kept for the life of the process. Throws Unavailable, so that a
// missing one skips only what needs it.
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

// Declares a member for a function that a header declares, in a struct whose first member is its
// `library`. The name is expanded before it is quoted: many are macros for versioned names.
#define WARPSCOPE_QUOTE(name) #name
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses
#define WARPSCOPE_FUNCTION(member, name) \
  decltype(&(name)) member = library.find<decltype(name)>(WARPSCOPE_QUOTE(name))
// NOLINTEND(bugprone-macro-parentheses)
