// The one step that judges a claim against its evidence. It sees no document and no store, so that
// something other than rules, such as a model, could take it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "claim/statement.hpp"
#include "quote/differences.hpp"

namespace verbatim {

enum class FigureStatus : std::uint8_t { found, rounded, calculated, asked, missing };

struct Judgement {
  enum class Kind : std::uint8_t { undecided, matched, altered };

  Kind kind = Kind::undecided;
  std::size_t evidence = 0;  // The one that it rests on.
  std::vector<Difference> differences = {};
};

class Judge {
 public:
  virtual ~Judge() = default;

  // `figures` has the status of each figure of the claim. The best evidence comes first. Several
  // threads may ask at once.
  [[nodiscard]] virtual Judgement judge(const Statement& claim,
                                        std::span<const FigureStatus> figures,
                                        std::span<const Statement* const> evidence) const = 0;
};

// The one that goes by the rules of docs/reference/audit.md.
const Judge& rule_judge();

}  // namespace verbatim
