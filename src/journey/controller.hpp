#pragma once

#include <functional>
#include <optional>
#include <utility>

namespace breath {

/// Gives one player's commands to a scene: a person's, a bot's or a replay's.
template <typename State, typename Choice>
class Controller {
public:
    Controller() = default;
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;
    virtual ~Controller() = default;

    /// A command that the state allows, or nothing if there is none yet.
    virtual std::optional<Choice> next(const State& state) = 0;
    /// The command has been carried out. A scene that is left before then drops it, and the next scene asks again.
    virtual void on_played() {}

    /// A person picks on the screen. For anyone else, the scene must show the choice being made.
    virtual bool is_person() const { return false; }
    /// What was picked on the screen. Only a person's controller takes it.
    virtual void offer(const Choice& /*choice*/) {}
};

template <typename State, typename Choice>
class PersonController : public Controller<State, Choice> {
public:
    std::optional<Choice> next(const State& /*state*/) override { return std::exchange(offered_, std::nullopt); }
    bool is_person() const override { return true; }
    void offer(const Choice& choice) override { offered_ = choice; }

private:
    std::optional<Choice> offered_;
};

template <typename State, typename Choice>
class BotController : public Controller<State, Choice> {
public:
    using Decide = std::function<Choice(const State&)>;

    explicit BotController(Decide decide) : decide_(std::move(decide)) {}

    std::optional<Choice> next(const State& state) override { return decide_(state); }

private:
    Decide decide_;
};

} // namespace breath
