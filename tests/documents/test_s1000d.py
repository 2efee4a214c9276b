import pytest

from animnl.documents.readers import read_procedure
from animnl.model.document import Item, Worker
from animnl.model.errors import InputError

CODE = (
    '<dmCode modelIdentCode="PUMP" systemDiffCode="A" systemCode="21" subSystemCode="1" subSubSystemCode="0" '
    'assyCode="00" disassyCode="00" disassyCodeVariant="A" infoCode="{}" infoCodeVariant="A" itemLocationCode="D"/>'
)
ASSERT = '<assert applicPropertyIdent="{}" applicPropertyType="prodattr" applicPropertyValues="{}"/>'
MODULE = f"""<dmodule><identAndStatusSection><dmAddress>
<dmIdent>{CODE.format(520)}<issueInfo issueNumber="003" inWork="00"/></dmIdent>
<dmAddressItems><dmTitle><techName>Pump</techName><infoName>Removal</infoName></dmTitle></dmAddressItems></dmAddress>
<dmStatus><security securityClassification="01" caveat="cv51"/>
<applic>{ASSERT.format("fluid", "water")}</applic></dmStatus></identAndStatusSection><content><referencedApplicGroup>
<applic id="old"><evaluate andOr="or">{ASSERT.format("serial", "1~20|35")}{ASSERT.format("model", "P1")}</evaluate>
</applic><applic id="new"><displayText><simplePara>Model P2</simplePara></displayText>{ASSERT.format("model", "P2")}
</applic></referencedApplicGroup>
<warningsAndCautions><caution id="c1"><warningAndCautionPara>It is heavy.</warningAndCautionPara></caution>
</warningsAndCautions><procedure><preliminaryRqmts>
<reqCondGroup><reqCondNoRef><reqCond>The power is off.</reqCond></reqCondNoRef></reqCondGroup>
<reqPersons><person man="A"><personCategory personCategoryCode="Fitter"/><trade>Pipes</trade>
<estimatedTime unitOfMeasure="h">0,5</estimatedTime></person><personnel numRequired="2"/></reqPersons>
<reqSupportEquips><supportEquipDescr id="t1"><name>Strap wrench</name><identNumber><partNumber>SW-4</partNumber>
</identNumber><reqQuantity unitOfMeasure="EA">1</reqQuantity></supportEquipDescr></reqSupportEquips>
<reqSupplies><supplyDescr applicRefId="new"><name>Oil</name><reqQuantity unitOfMeasure="L">0.2</reqQuantity>
</supplyDescr></reqSupplies><reqSpares><spareDescr><name>Seal</name><reqQuantity>2</reqQuantity></spareDescr></reqSpares>
<reqSafety><safetyRqmts><warning><warningAndCautionPara>Do not smoke.</warningAndCautionPara></warning></safetyRqmts>
</reqSafety></preliminaryRqmts><mainProcedure>
<proceduralStep id="s1"><title>Access</title><para>Loosen the bowl with the <internalRef internalRefId="t1"/>
(<internalRef internalRefId="f1"/>) .</para><figure id="f1"><title>The bowl</title></figure>
<proceduralStep id="s2" cautionRefs="c1"><para>Remove these parts: <randomList><listItem><para>bowl</para></listItem>
<listItem><para>seal</para></listItem></randomList></para><para>Wipe them.</para></proceduralStep></proceduralStep>
<proceduralStepAlts><proceduralStep applicRefId="old"><para>Pull the pin.</para></proceduralStep>
<proceduralStep applicRefId="new"><para>Press the catch.</para><proceduralStep><para>Lift it.</para></proceduralStep>
</proceduralStep></proceduralStepAlts><proceduralStep changeType="delete"><para>Gone.</para></proceduralStep>
<proceduralStep><para>Torque it to <quantity><quantityGroup quantityGroupType="minimum" quantityUnitOfMeasure="N.m">
<quantityValue>8</quantityValue></quantityGroup><quantityGroup quantityGroupType="maximum" quantityUnitOfMeasure="N.m">
<quantityValue>9</quantityValue></quantityGroup></quantity>. Repeat step <internalRef internalRefId="s2"/>.</para>
</proceduralStep></mainProcedure><closeRqmts><reqCondGroup><reqCondDm><reqCond>Fill the pump.</reqCond>
<dmRef><dmRefIdent>{CODE.format(210)}</dmRefIdent></dmRef></reqCondDm></reqCondGroup></closeRqmts>
</procedure></content></dmodule>"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "job.xml").write_text(MODULE)
    return tmp_path / "job.xml"


def test_steps_name_their_tools_and_keep_their_numbers(path):
    assert [(step.line, step.label, step.depth, step.phase, step.text) for step in read_procedure(path).steps] == [
        (20, "1", 0, "main", "Loosen the bowl with the Strap wrench (figure 1)."),
        (22, "1.1", 1, "main", "Remove these parts: bowl, seal. Wipe them."),
        (24, "2", 0, "main", "Pull the pin."),
        (25, "2", 0, "main", "Press the catch."),
        (25, "2.1", 1, "main", "Lift it."),
        (27, "3", 0, "main", "Torque it to 8 N.m to 9 N.m. Repeat step 1.1."),
        (30, "", 0, "close-up", "Fill the pump."),
    ]


def test_what_stands_beside_the_steps_is_kept(path):
    found = read_procedure(path)
    assert (found.title, found.code, found.issue) == ("Pump - Removal", "DMC-PUMP-A-21-10-00-00A-520A-D", "003-00")
    assert found.marking == "Unclassified (01), cv51"
    assert (found.crew, found.seconds) == ((Worker("Fitter A", 1, "Pipes", 1800), Worker("Person", 2)), 1800)
    assert found.items == (
        Item("tool", "Strap wrench", 14, 1, code="SW-4"),
        Item("supply", "Oil", 16, 0.2, "L"),
        Item("part", "Seal", 17, 2),
    )
    assert [(note.kind, note.text, note.before) for note in found.notes] == [
        ("condition", "The power is off.", 1),
        ("warning", "Do not smoke.", 1),
        ("title", "Access", 1),
        ("caution", "It is heavy.", 2),
    ]
    assert [(r.kind, r.target, r.text) for r in found.steps[0].references] == [("figure", "1", "The bowl")]
    assert found.steps[1].id == "s2"


@pytest.mark.parametrize(
    ("variant", "skipped"),
    [
        ({}, [4, 5]),
        ({"model": "P1"}, [4, 5]),
        ({"Model": "p2", "serial": "other"}, [3]),
        ({"model": "P2", "serial": "3"}, [4, 5]),
        ({"model": "other", "serial": "35"}, [4, 5]),
        ({"fluid": "other"}, [1, 2, 3, 4, 5, 6, 7]),
    ],
)
def test_a_variant_skips_the_steps_of_the_others(path, variant, skipped):
    assert [step.number for step in read_procedure(path, variant=variant).steps if step.skipped] == skipped


def test_a_variant_gives_its_reason_and_its_own_supplies(path):
    found = read_procedure(path, variant={"model": "P1"})
    assert found.steps[4].skipped == "It applies to Model P2, and the variant is model=P1."
    assert [item.name for item in found.items] == ["Strap wrench", "Seal"]


@pytest.mark.parametrize(
    ("variant", "message"),
    [
        ({"modle": "P1"}, "no variant key 'modle'. The keys are: fluid, serial, model. Did you mean 'model'"),
        ({"serial": "100"}, "'serial' has no value '100'. Its values are: 1~20, 35"),
    ],
)
def test_an_unknown_variant_names_the_valid_ones(path, variant, message):
    with pytest.raises(InputError, match=message):
        read_procedure(path, variant=variant)


def test_another_module_resolves_to_its_latest_issue_when_at_hand(path):
    assert [reference.missing for reference in read_procedure(path).steps[-1].references] == [True]
    for issue in ("001", "002"):
        other = path.with_name(f"DMC-PUMP-A-21-10-00-00A-210A-D_{issue}-00_EN-US.XML")
        other.write_text(MODULE.replace("Removal", f"Filling {issue}"))
    (reference,) = read_procedure(path).steps[-1].references
    assert (reference.resolved, reference.file, reference.text) == (True, other, "Pump - Filling 002")


def test_a_step_that_is_only_a_note_is_kept(read):
    content = MODULE.replace("<para>Pull the pin.</para>", "<note><notePara>It may stick.</notePara></note>")
    assert read(content, ".xml").steps[2].text == "Note: It may stick."


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<dmodule><content>\n<description/></content></dmodule>", ":2: .*not a procedure: it holds <description>"),
        ("<dmodule><idstatus/></dmodule>", "Issue 3.0 or earlier"),
        ("<dmodule><content>\n<procedure/></content></dmodule>", ":2: The procedure has no steps"),
        (
            MODULE.replace("Strap wrench", "a" * 50_000).replace(
                "Wipe them.", '<internalRef internalRefId="t1"/>' * 1000
            ),
            "references expand past the limit",
        ),
    ],
    ids=["description", "old", "empty", "swollen"],
)
def test_refusals(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content, ".xml")
