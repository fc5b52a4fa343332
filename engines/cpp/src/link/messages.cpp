#include "../link/messages.h"

#include "../common/text.h"

#include <algorithm>

namespace sortie::detail {
namespace {

constexpr std::size_t mostOrders = 100;
constexpr std::size_t mostBreakpoints = 200;
constexpr std::ptrdiff_t mostCharacters = 10000;

bool isShortText(const Value& value) {
  const std::string& text = value.asText();
  const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; };
  return value.isText() && std::count_if(text.begin(), text.end(), startsCharacter) <= mostCharacters;
}

bool isBreakpoint(const Value& breakpoint) {
  const std::string& on = breakpoint["on"].asText();
  if (breakpoint.find("agent") != nullptr && !isShortText(breakpoint["agent"])) return false;
  if (on == "event") return isShortText(breakpoint["event"]);
  if (on == "condition")
    return isShortText(breakpoint["when"]) &&
           (breakpoint.find("programs") == nullptr || breakpoint["programs"].isList());
  return placeAmong(on, {"enter", "exit", "take"}) >= 0 && breakpoint["behaviour"].isText() &&
         breakpoint["id"].isText();
}

bool isReload(const Value& order) {
  for (const char* kind : {"agentTypes", "levels", "formations"}) {
    const Value* documents = order.find(kind);
    if (documents != nullptr &&
        !(documents->isObject() &&
          std::all_of(documents->begin(), documents->end(), [](const Value& each) { return each.isObject(); })))
      return false;
  }
  return order["programs"].isList() && order["source"].isText();
}

/// Programs are verified when the order is carried out, so that a bad one is an answer and not the end of the link.
bool isOrder(const Value& order) {
  const std::string& type = order["type"].asText();
  const bool hasAgent = isShortText(order["agent"]);
  const Value& list = order["list"];
  if (type == "watch" || type == "facts") return hasAgent;
  if (type == "send") return hasAgent && isShortText(order["event"]);
  if (type == "set")
    return hasAgent && isShortText(order["variable"]) && order.find("value") != nullptr &&
           (!order["value"].isText() || isShortText(order["value"]));
  if (type == "breakpoints")
    return list.isList() && list.size() <= mostBreakpoints && std::all_of(list.begin(), list.end(), isBreakpoint);
  if (type == "reload") return isReload(order);
  if (type == "recording") return order["from"].isNumber() && order["sources"].isNumber();
  return placeAmong(type, {"play", "pause", "step", "describe"}) >= 0;
}

} // namespace

Result<Value> readRequest(std::string_view message) {
  if (message.size() > limits::messageSize) return Error{"it is over 32 MB"};
  Result<Value> request = Value::fromJson(message);
  if (!request) return request;
  const Value& orders = (*request)["orders"];
  if (!orders.isList()) return Error{"its \"orders\" is not valid"};
  if (orders.size() > mostOrders)
    return Error{join({"its \"orders\" has over ", std::to_string(mostOrders), " items"})};
  for (std::size_t at = 0; at < orders.size(); at++) {
    if (!isOrder(orders[at])) return Error{join({"its \"orders.", std::to_string(at), "\" is not valid"})};
  }
  return request;
}

} // namespace sortie::detail
