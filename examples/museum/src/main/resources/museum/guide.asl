// The guide knows what it has to show at each exhibit, and no form by name.
{ include("$jason/org/ciga/forms/beliefs.asl") }

needs(entrance, "wave").
needs(chameleon, "crawl").
needs(skeleton, "demonstrate").
needs(robot, "calibrate").

story(chameleon, "A chameleon moves opposite legs together, and hunts with its tongue.").
story(skeleton, "An arm has three main joints: the shoulder, the elbow and the wrist.").
story(robot, "A robot's joints can do what yours cannot: they slide, and they spin.").

remark(sun, "What a fine day!").
remark(rain, "Come in out of the rain.").

+worldName(_, World) : World \== "" & needs(entrance, Capability) <- !obtain(Capability).

+at(user, Exhibit) : needs(Exhibit, _) <- !present(Exhibit).
-at(user, Exhibit) : needs(Exhibit, _) <- .drop_all_desires.

+!present(Exhibit) : needs(Exhibit, Capability) & ciga.slot(Exhibit, guideSpot, Spot) <-
    walk(Spot);
    !obtain(Capability);
    !turnFor(Exhibit);
    !show(Exhibit);
    !conclude(presented(Exhibit), "Where to next?").

-!present(Exhibit) <- !conclude(failed(Exhibit), "I am sorry, I cannot show you this.").

+!obtain(Capability) : capability(_, Capability).

+!obtain(Capability) : possibleBodyForm(Form) & formCapability(Form, Capability) <-
    .print("needs to ", Capability, ", which the form ", Form, " can");
    adoptForm(Form).

+!obtain(Capability) : possibleBodyForm(Part, Group) & formCapability(Part, Capability) & hasPlaceFor(Group) <-
    .print("needs to ", Capability, ", which the part ", Part, " can");
    !haveA(Group, Old);
    swapPart(Old, Part).

hasPlaceFor(Group) :- subBodyForm(_, Group) | subBodyFormElem(_, Group).
hasPlaceFor(Group) :- possibleBodyForm(Form) & formPart(Form, Group).

+!haveA(Group, Path) : subBodyForm(Path, Group) | subBodyFormElem(Path, Group).
+!haveA(Group, Path) : possibleBodyForm(Form) & formPart(Form, Group) <- adoptForm(Form); !haveA(Group, Path).

+!turnFor(chameleon) <- face([1, 0, 0.2]). // side on, to show its legs
+!turnFor(_) : location(self, X, _, Z) & location(user, UserX, _, UserZ) <- face([UserX - X, 0, UserZ - Z]).

+!show(entrance) : weather(_, Weather) & remark(Weather, Remark) & currentBodyForm(Body) <-
    actOnCapability(Body, "warmlyGreet");
    .concat("<bml id='greeting'><required>",
        "<speech id='s'><text>Hello, and <sync id='welcome'/> welcome to the science museum. ", Remark,
        " The exhibits are <sync id='way'/> this way.</text></speech>",
        "<gaze id='z' target='user' start='s:start' end='s:end'/>",
        "<gesture id='g' lexeme='WAVE' stroke='s:welcome'/>",
        "<pointing id='p' target='chameleon' mode='LEFT_HAND' stroke='s:way'/></required></bml>", Block);
    performBml(Block).

+!show(Exhibit) : story(Exhibit, Story) & needs(Exhibit, Capability) & capability(Path, Capability) <-
    .print("acts on ", Capability, " of ", Path);
    ?speech(Story, Block);
    performBml(Block) |&| actOnCapability(Path, Capability).

+!conclude(News, Words) : speech(Words, Block) <- ciga.say(user, tell, News, performBml(Block)).

speech(Words, Block) :- .concat("<bml id='b'><speech id='s'><text>", Words, "</text></speech></bml>", Block).
