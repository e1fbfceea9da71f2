#include <verbatim/error.hpp>

namespace verbatim {

Error::Error(ErrorKind kind, std::string code, const std::string& message, Record details)
    : std::runtime_error(message),
      kind_(kind),
      code_(std::move(code)),
      details_(std::move(details)) {}

Record Error::record() const {
  Record result{{"code", code_}, {"message", what()}};
  for (const auto& [name, value] : details_.fields()) result.add(name, value);
  return result;
}

Record Error::record_for(const std::string& source) const {
  return {{"source", source}, {kind_ == ErrorKind::decline ? "decline" : "error", record()}};
}

}  // namespace verbatim
