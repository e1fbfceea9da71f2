// Tables of cases, for rules whose outcome can be written down as a string:
//
//     outcomes_of(upper_case).are({{"kelp", "KELP"}, {"ß", "SS"}});
#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>

namespace verbatim::test {

struct OutcomesOfOne {
  struct Case {
    std::string_view given;
    std::string_view expected;
  };

  void are(std::initializer_list<Case> cases) const {
    for (const Case& one : cases) {
      INFO(one.given);
      CHECK(rule(one.given) == one.expected);
    }
  }

  std::string (*rule)(std::string_view);
};

struct OutcomesOfTwo {
  struct Case {
    std::string_view first;
    std::string_view second;
    std::string_view expected;
  };

  void are(std::initializer_list<Case> cases) const {
    for (const Case& one : cases) {
      INFO(one.first, "  <>  ", one.second);
      CHECK(rule(one.first, one.second) == one.expected);
    }
  }

  std::string (*rule)(std::string_view, std::string_view);
};

inline OutcomesOfOne outcomes_of(decltype(OutcomesOfOne::rule) rule) { return {rule}; }
inline OutcomesOfTwo outcomes_of(decltype(OutcomesOfTwo::rule) rule) { return {rule}; }

// Makes a list such as "one|two".
inline void add_to(std::string& list, std::string_view item, std::string_view separator = "|") {
  if (!list.empty()) list += separator;
  list += item;
}

}  // namespace verbatim::test
