//! The box around a lab: its title, its tools, and the complaints about its inputs.

use crate::{presenter, share::ShareDialog};
use course::Query;
use ui::{BadValue, Button, ButtonKind, Icon, Lab, Stage, content, s, store, t};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct FrameProps {
    pub id: AttrValue,
    pub title: AttrValue,
    /// The lab's own inputs.
    pub query: Query,
    #[prop_or_default]
    pub prefix: AttrValue,
    #[prop_or_default]
    pub stage: Stage,
    pub children: Html,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Action {
    Complain(BadValue),
    Present(bool),
    Reveal(bool),
    Share(bool),
    Touch,
}

pub(crate) struct LabFrame {
    /// The bad values among the present inputs.
    complaints: Vec<BadValue>,
    presenter: Option<presenter::Presenter>,
    revealed: bool,
    sharing: bool,
    onbadvalue: Callback<BadValue>,
    node: NodeRef,
}

impl Component for LabFrame {
    type Message = Action;
    type Properties = FrameProps;

    fn create(context: &Context<Self>) -> Self {
        let onbadvalue = context.link().callback(Action::Complain);
        Self {
            complaints: Vec::new(),
            presenter: None,
            revealed: false,
            sharing: false,
            onbadvalue,
            node: NodeRef::default(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &FrameProps) -> bool {
        let query = &context.props().query;
        if *query != old.query {
            // The lab is about to read its inputs again, and will repeat what is still wrong.
            self.complaints.clear();
            self.revealed &= without_step(query) == without_step(&old.query);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Complain(bad) if self.complaints.contains(&bad) => return false,
            Action::Complain(bad) => self.complaints.push(bad),
            Action::Present(on) => {
                self.presenter = on.then(|| {
                    presenter::Presenter::open(&self.node, context.link().callback(|action| action))
                });
                self.revealed = false;
            }
            Action::Reveal(revealed) => self.revealed = revealed,
            Action::Share(sharing) => self.sharing = sharing,
            Action::Touch => {
                store::set(&format!("lab/{}/tried", context.props().id), "yes");
                return false;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let presenting = self.presenter.is_some();
        let lab = Lab {
            id: props.id.clone(),
            prefix: props.prefix.clone(),
            query: props.query.clone(),
            stage: if presenting { Stage::Presented } else { props.stage },
            onbadvalue: self.onbadvalue.clone(),
        };
        let is_tool = content::outline().is_tool(&props.id);
        let class = classes!(
            "lab",
            is_tool.then_some("tool"),
            presenting.then_some("presenting"),
            (presenting && !self.revealed).then_some("concealed")
        );
        let heading = if props.stage == Stage::Alone { "h1" } else { "h3" };
        let problem = lab.hook("problem");
        html! {
            <section {class} ref={&self.node} tabindex="-1" data-lab={&props.id}
                data-addressed={(!props.query.is_empty()).then_some("")}>
                <header class="lab-head">
                    <@{heading}>{&props.title}</@>
                    <div class="lab-tools">{self.tools(link)}</div>
                </header>
                <div class="lab-body" onclick={link.callback(|_| Action::Touch)}
                    oninput={link.callback(|_| Action::Touch)}>
                    if !self.complaints.is_empty() {
                        <div class="callout bad" role="alert" data-testid={problem}>
                            {Icon::Warning.html()}<div>{ for self.complaints.iter().map(complaint) }</div>
                        </div>
                    }
                    <ContextProvider<Lab> context={lab.clone()}>
                        {props.children.clone()}
                    </ContextProvider<Lab>>
                </div>
                if self.sharing {
                    <ShareDialog {lab} title={&props.title} frame={&self.node}
                        onclose={link.callback(|()| Action::Share(false))} />
                }
            </section>
        }
    }
}

impl LabFrame {
    fn tools(&self, link: &html::Scope<Self>) -> Html {
        let tool = |key: &str, icon: Icon, compact: bool, action: Action| {
            html! {
                <Button label={s!(key)} {icon} {compact} kind={ButtonKind::Quiet}
                    onclick={link.callback(move |()| action.clone())} />
            }
        };
        let presenting = self.presenter.is_some();
        let reveal = if self.revealed { "shell.hide-answers" } else { "shell.show-answers" };
        let (present, icon) =
            if presenting { ("shell.end-presenting", Icon::Cross) } else { ("shell.present", Icon::Present) };
        html! {
            <>
                if presenting { {tool(reveal, Icon::Eye, false, Action::Reveal(!self.revealed))} }
                {tool("shell.share", Icon::Share, true, Action::Share(true))}
                {tool(present, icon, true, Action::Present(!presenting))}
            </>
        }
    }
}

fn complaint(bad: &BadValue) -> Html {
    // A pasted link can be very long, and its start is enough to recognise it by.
    let value = ui::text::clip(&bad.value, 60);
    html! { <p>{t!("shell.bad-value", key = bad.key, value = value, expected = bad.expected)}</p> }
}

fn without_step(query: &Query) -> Query {
    let mut query = query.clone();
    query.set("step", None);
    query
}
