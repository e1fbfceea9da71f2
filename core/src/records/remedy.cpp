#include <algorithm>
#include <verbatim/remedy.hpp>

namespace verbatim {
namespace {

// `inside` is what stands between the angle brackets.
std::optional<std::string> spelled_mention(std::string_view inside, Spelling spelling) {
  const std::size_t equals = inside.find('=');
  const auto* const name = std::ranges::find(detail::remedy_names, inside.substr(0, equals));
  if (name == detail::remedy_names.end()) return std::nullopt;
  return spelling(static_cast<Remedy>(name - detail::remedy_names.begin()),
                  equals == std::string_view::npos ? "" : inside.substr(equals + 1));
}

constexpr auto holds_messages = [](const Field& field) {
  const std::string_view name = field.name;
  return name == "decline" || name == "error" || name == "warnings";
};

// A record with a message, or a list of those.
Value spelled_messages(const Value& value, Spelling spelling) {
  if (const auto* record = std::get_if<Record>(&value.variant())) {
    return spell_message(*record, spelling);
  }
  const auto* list = std::get_if<List>(&value.variant());
  if (list == nullptr) return value;
  List spelled;
  for (const Value& element : *list) spelled.push_back(spelled_messages(element, spelling));
  return spelled;
}

}  // namespace

std::string spell_remedies(std::string_view message, Spelling spelling) {
  std::string spelled;
  while (true) {
    const std::size_t start = message.find(detail::mention_start);
    const std::size_t end = message.find('>', start);
    if (end == std::string_view::npos) return spelled.append(message);
    const std::size_t inside = start + detail::mention_start.size();
    if (const auto words = spelled_mention(message.substr(inside, end - inside), spelling)) {
      spelled.append(message.substr(0, start)).append(*words);
    } else {
      spelled.append(message.substr(0, end + 1));
    }
    message.remove_prefix(end + 1);
  }
}

std::optional<Record> spell_remedies(const Record& record, Spelling spelling) {
  if (std::ranges::none_of(record.fields(), holds_messages)) return std::nullopt;
  Record spelled;
  for (const Field& field : record.fields()) {
    spelled.add(field.name,
                holds_messages(field) ? spelled_messages(field.value, spelling) : field.value);
  }
  return spelled;
}

Record spell_message(const Record& record, Spelling spelling) {
  Record spelled;
  for (const auto& [name, value] : record.fields()) {
    const auto* message = name == "message" ? std::get_if<std::string>(&value.variant()) : nullptr;
    spelled.add(name, message != nullptr ? spell_remedies(*message, spelling) : value);
  }
  return spelled;
}

}  // namespace verbatim
