#include "markup/raised_text.hpp"

#include <doctest/doctest.h>

#include <string>

namespace verbatim::markup {
namespace {

struct Case {
  std::string preceding, text, following, written;
};

void check(Script script, std::initializer_list<Case> cases) {
  for (const auto& [preceding, text, following, written] : cases) {
    const ScriptMarks marks = script_marks(script, text, preceding, following);
    std::string line = preceding;
    line.append(marks.before).append(text).append(marks.after).append(following);
    CHECK(line == written);
  }
}

TEST_CASE("a power is marked, and bracketed unless it is one term") {
  check(Script::superscript, {{"10", "6", " cells", "10^6 cells"},
                              {"m", "−2", ".", "m^−2."},
                              {"10", "1.5", "", "10^1.5"},
                              {"e", "π", "", "e^π"},
                              {"2", "e", ")", "2^e)"},
                              {"2", "n+1", "", "2^(n+1)"},
                              {"2", "(n-1)", "", "2^(n-1)"},
                              {"2", "bits", "", "2^(bits)"},
                              {"2", "3", "4", "2^(3)4"},
                              {"Ca", "2+", "", "Ca^2+"},
                              {"seen.", "1,2", "", "seen.^(1,2)"},
                              {"", "14", "C", "^14C"},
                              {"", "1", "Harbour", "^1 Harbour"}});
}

TEST_CASE("ordinals, trade marks, bracketed markers and small print get no mark") {
  check(Script::superscript, {{"1", "st", "", "1st"},
                              {"2", "e", " rue", "2e rue"},
                              {"XIX", "e", ".", "XIXe."},
                              {"n", "o", " 5", "no 5"},
                              {"Buoy", "TM", "", "BuoyTM"},
                              {"test", "[4]", "", "test[4]"},
                              {"1,234", "(1)", "", "1,234(1)"},
                              {"5", "†", "", "5†"},
                              {"5", " ", "", "5 "},
                              {"1", "1", "⁄2", "1 1⁄2"},
                              {"5", std::string(65, '7'), "", "5 " + std::string(65, '7')}});
}

TEST_CASE("a subscript is marked only where it would change a number or a sum") {
  check(Script::subscript, {{"101", "2", "", "101_2"},
                            {"CO", "2", "", "CO2"},
                            {"x", "i", "", "xi"},
                            {"x", "n+1", "", "x_(n+1)"},
                            {"log", "2", "8", "log2 8"}});
}

}  // namespace
}  // namespace verbatim::markup
