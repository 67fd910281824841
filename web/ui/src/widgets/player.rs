//! The one player that serves every stepper.

use crate::browser::{input_value, target};
use crate::text::number;
use crate::{Button, ButtonKind, Icon, RunState, Select, s, t, use_keys, use_lab};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Each speed's name, how long it waits in milliseconds, and how many steps it then takes.
const SPEEDS: [(&str, u32, usize); 6] =
    [("½×", 2400, 1), ("1×", 1200, 1), ("2×", 600, 1), ("5×", 240, 1), ("20×", 60, 1), ("200×", 60, 10)];

/// Which way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the end.
    Forward,
    /// Towards the start.
    Back,
}

#[derive(Properties, PartialEq)]
pub struct PlayerProps {
    /// The present step, from 0 to `last`.
    pub step: usize,
    pub last: usize,
    pub onseek: Callback<usize>,
    /// One sentence about the present step.
    pub narration: Html,
    /// Takes over Forward, Back and Play, for a lab whose steps are not all one long.
    #[prop_or_default]
    pub onstep: Option<Callback<Direction>>,
    /// Takes over "Run to the end", for a lab that does more there than seek.
    #[prop_or_default]
    pub onrun: Option<Callback<()>>,
    /// Steps worth a tick on the scrubber, such as solutions.
    #[prop_or_default]
    pub marks: Vec<usize>,
    /// The state to report at the last step, if it is not that the run is done.
    #[prop_or(RunState::Done)]
    pub ending: RunState,
    /// Whether it carries the hooks `run`, `stop` and `status`. Turn it off beside `RunControls`.
    #[prop_or(true)]
    pub hooks: bool,
    /// Pauses play while it is true, for example to ask the reader a question.
    #[prop_or_default]
    pub hold: bool,
    /// Stops play on arriving at a step while it is true, as at a breakpoint. Play then goes on.
    #[prop_or_default]
    pub pause: bool,
    /// Whether it starts playing by itself.
    #[prop_or_default]
    pub autoplay: bool,
    /// Whether it starts at twice the usual speed.
    #[prop_or_default]
    pub brisk: bool,
    /// More controls for the row of buttons.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone, Copy)]
enum Command {
    Reset,
    Step(Direction),
    PlayOrPause,
    ToEnd,
    Seek(usize),
}

/// Narration, a scrubber, and play, pause, speed, forward, back and reset, with their keys.
#[component]
pub fn Player(props: &PlayerProps) -> Html {
    let lab = use_lab();
    let &PlayerProps { step, last, hold, .. } = props;
    // `Some(false)` after the reader has pressed Pause, which the status tells from mere rest.
    let wants_to_play = use_state_eq(|| props.autoplay.then_some(true));
    let speed = use_state(|| 1 + usize::from(props.brisk));
    let playing = *wants_to_play == Some(true) && step < last;
    let (speed_name, delay, stride) = SPEEDS[*speed];

    let command = commands(props, playing, wants_to_play.setter());
    use_keys(Callback::from({
        let command = command.clone();
        move |event| command_for(&event).map(|wanted| command.emit(wanted)).is_some()
    }));
    use_effect_with((step, props.pause), {
        let wants_to_play = wants_to_play.setter();
        move |&(_, pause)| {
            if pause {
                wants_to_play.set(None);
            }
        }
    });
    // Reaching the end stops play for good, so that it does not resume when the inputs change.
    let (stop_playing, tick) = (wants_to_play.setter(), stepper(props, stride));
    // `last` grows while a run is being indexed, and must not put the next tick off each time.
    let ended = step >= last && last > 0;
    use_effect_with((playing && !hold, step, ended, delay), move |&(ticking, _, ended, delay)| {
        if ended {
            stop_playing.set(None);
        }
        let timer = ticking.then(|| Timeout::new(delay, move || tick.emit(Direction::Forward)));
        || drop(timer)
    });

    let hook = |name| lab.hook(name).filter(|_| props.hooks);
    let send = |wanted: Command| command.reform(move |()| wanted);
    let button = |key: &str, icon: Icon, wanted, disabled: bool| {
        html! { <Button label={s!(key)} {icon} compact=true {disabled} onclick={send(wanted)} /> }
    };
    let state = match (playing, step >= last) {
        (true, _) => RunState::Running,
        (false, true) => props.ending,
        (false, false) if wants_to_play.is_some() => RunState::Stopped,
        (false, false) => RunState::Idle,
    };
    let (play_label, play_icon) =
        if playing { (s!("ui.pause"), Icon::Pause) } else { (s!("ui.play"), Icon::Play) };
    // A lab that takes over stepping takes one step at a time.
    let speeds = SPEEDS.iter().filter(|(.., stride)| *stride == 1 || props.onstep.is_none());
    let onspeed = move |name: String| speed.set(SPEEDS.iter().position(|speed| speed.0 == name).unwrap_or(1));
    html! {
        <div class="player" role="group" aria-label={s!("ui.player")}>
            // Speech cannot keep up with play, and would queue every sentence.
            <div class="narration" aria-live={if playing { "off" } else { "polite" }} aria-atomic="true">
                {props.narration.clone()}
            </div>
            {scrubber(props, &command)}
            <div class="player-bar">
                <div class="transport">
                    {button("ui.reset", Icon::Reset, Command::Reset, step == 0)}
                    {button("ui.back", Icon::Back, Command::Step(Direction::Back), step == 0)}
                    <Button label={play_label} icon={play_icon} compact=true kind={ButtonKind::Primary}
                        hook={hook("stop").filter(|_| playing)} onclick={send(Command::PlayOrPause)} />
                    {button("ui.forward", Icon::Forward, Command::Step(Direction::Forward), step >= last)}
                    <Button label={s!("ui.to-end")} icon={Icon::ToEnd} compact=true hook={hook("run")}
                        onclick={send(Command::ToEnd)} />
                </div>
                <Select label={s!("ui.speed")} value={speed_name} onchange={onspeed} code=true
                    options={speeds.map(|&(name, ..)| (name.into(), name.into())).collect::<Vec<_>>()} />
                {props.children.clone()}
                <span class="player-count" data-testid={hook("status")} data-state={state.name()}>
                    {t!("ui.step-of", step = number(step), last = number(last))}
                </span>
            </div>
        </div>
    }
}

/// Moves by `stride` steps, or as the lab's own `onstep` sees fit.
fn stepper(props: &PlayerProps, stride: usize) -> Callback<Direction> {
    let &PlayerProps { step, last, .. } = props;
    props.onstep.clone().unwrap_or_else(|| {
        props.onseek.reform(move |direction| match direction {
            Direction::Forward => (step + stride).min(last),
            Direction::Back => step.saturating_sub(stride),
        })
    })
}

fn commands(props: &PlayerProps, playing: bool, play: UseStateSetter<Option<bool>>) -> Callback<Command> {
    let &PlayerProps { step, last, .. } = props;
    let (onseek, onstep) = (props.onseek.clone(), stepper(props, 1));
    let onrun = props.onrun.clone().unwrap_or_else(|| onseek.reform(move |()| last));
    Callback::from(move |command| {
        match command {
            Command::Reset => onseek.emit(0),
            Command::Step(direction) => onstep.emit(direction),
            Command::PlayOrPause if step >= last => onseek.emit(0),
            Command::PlayOrPause => {}
            Command::ToEnd => onrun.emit(()),
            Command::Seek(step) => onseek.emit(step),
        }
        play.set(matches!(command, Command::PlayOrPause).then_some(!playing));
    })
}

/// The arrows follow the transport buttons, which run left to right in every language.
fn command_for(event: &KeyboardEvent) -> Option<Command> {
    let on = |selector| target(event).is_some_and(|element| element.matches(selector).unwrap_or(false));
    let steers_itself = on("input[type=radio], input[type=range]:not(.scrubber input), pre");
    Some(match event.key().as_str() {
        "PageDown" => Command::Step(Direction::Forward),
        "PageUp" => Command::Step(Direction::Back),
        _ if steers_itself => return None,
        "ArrowRight" => Command::Step(Direction::Forward),
        "ArrowLeft" => Command::Step(Direction::Back),
        "Home" => Command::Reset,
        "End" => Command::ToEnd,
        " " if !on("button, a, summary, [role=button], input:not([type=range])") => Command::PlayOrPause,
        _ => return None,
    })
}

fn scrubber(props: &PlayerProps, command: &Callback<Command>) -> Html {
    // However many marks there are, the scrubber has room for a thousand.
    let place = |&mark: &usize| mark as u64 * 1000 / props.last.max(1) as u64;
    let mut places: Vec<_> = props.marks.iter().map(place).collect();
    places.dedup();
    let ticks: String = places.iter().map(|place| format!("M{place} 0v1")).collect();
    let oninput = command.reform(|event: InputEvent| Command::Seek(input_value(&event).parse().unwrap_or(0)));
    html! {
        <div class="scrubber">
            <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true"><path d={ticks} /></svg>
            <input type="range" min="0" max={props.last.to_string()} value={props.step.to_string()}
                aria-label={s!("ui.step")} {oninput} />
        </div>
    }
}
