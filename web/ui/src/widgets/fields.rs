//! Fields, with which the reader chooses a value.

use crate::browser::input_value;
use crate::{Button, Icon, s, t};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub label: AttrValue,
    /// Each option's value, and what the reader sees.
    pub options: Vec<(String, String)>,
    pub value: AttrValue,
    pub onchange: Callback<String>,
    /// Sets the options as code, left to right.
    #[prop_or_default]
    pub code: bool,
}

/// A few options side by side, of which one is chosen.
#[component]
pub fn Tabs(props: &OptionsProps) -> Html {
    let tab = |(value, text): &(String, String)| {
        let chosen = (props.value == *value).to_string();
        let value = value.clone();
        html! {
            <button type="button" aria-pressed={chosen}
                onclick={props.onchange.reform(move |_| value.clone())}>
                {text}
            </button>
        }
    };
    html! {
        <div class={if props.code { "tabs code-tabs" } else { "tabs" }} role="group"
            aria-label={&props.label}>
            { for props.options.iter().map(tab) }
        </div>
    }
}

/// A reference for a `<select>`, which keeps it showing `value`. Once the reader has chosen, a
/// browser ignores the `selected` attribute.
#[hook]
pub fn use_select(value: &AttrValue) -> NodeRef {
    let node = use_node_ref();
    use_effect({
        let (node, value) = (node.clone(), value.clone());
        move || {
            if let Some(select) = node.cast::<web_sys::HtmlSelectElement>() {
                select.set_value(&value);
            }
        }
    });
    node
}

/// A labelled drop-down list.
#[component]
pub fn Select(props: &OptionsProps) -> Html {
    let node = use_select(&props.value);
    let option = |(value, text): &(String, String)| html! { <option value={value.clone()}>{text}</option> };
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <select ref={node} dir={props.code.then_some("ltr")}
                onchange={props.onchange.reform(|event| input_value(&event))}>
                { for props.options.iter().map(option) }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct NumberProps {
    pub label: AttrValue,
    pub value: u32,
    pub min: u32,
    pub max: u32,
    /// Hears only values within the range.
    pub onchange: Callback<u32>,
}

/// A whole number, with buttons for one less and one more. It says why it refuses a value.
#[component]
pub fn NumberField(props: &NumberProps) -> Html {
    let &NumberProps { value, min, max, .. } = props;
    // What was typed and refused, and the value that it was typed over.
    let refused = use_state(|| None::<(String, u32)>);
    let typed = refused.as_ref().filter(|(_, over)| *over == value).map(|(text, _)| text.clone());
    let onchange = Callback::from({
        let (refused, onchange) = (refused.setter(), props.onchange.clone());
        move |event: Event| {
            let text = input_value(&event);
            let number = text.trim().parse().ok().filter(|number| (min..=max).contains(number));
            refused.set(number.is_none().then_some((text, value)));
            number.into_iter().for_each(|number| onchange.emit(number));
        }
    });
    let nudge = |key: &str, icon: Icon, to: Option<u32>| {
        let to = to.filter(|to| (min..=max).contains(to));
        html! {
            <Button label={s!(key, name = props.label)} {icon} compact=true disabled={to.is_none()}
                onclick={props.onchange.reform(move |()| to.unwrap_or(value))} />
        }
    };
    html! {
        <div class="field">
            <span aria-hidden="true">{&props.label}</span>
            <span class="stepper">
                {nudge("ui.less", Icon::Minus, value.checked_sub(1))}
                <input inputmode="numeric" aria-label={&props.label} {onchange}
                    style={format!("--digits:{}", max.to_string().len())}
                    aria-invalid={typed.is_some().then_some("true")}
                    value={typed.clone().unwrap_or_else(|| value.to_string())} />
                {nudge("ui.more", Icon::Plus, value.checked_add(1))}
            </span>
            if let Some(typed) = typed {
                <span class="field-error" role="alert">
                    {t!("ui.not-in-range", value = typed, least = min, most = max)}
                </span>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ToggleProps {
    pub label: AttrValue,
    pub on: bool,
    pub onchange: Callback<bool>,
}

/// A labelled check box.
#[component]
pub fn Toggle(props: &ToggleProps) -> Html {
    let on = props.on;
    html! {
        <label class="toggle">
            <input type="checkbox" checked={on} onchange={props.onchange.reform(move |_| !on)} />
            <span>{&props.label}</span>
        </label>
    }
}
