<set unique="False">
  <tiles><tile name="a" weight="0.5"/><tile name="b" symmetry="L"/><tile name="c" symmetry="F"/></tiles>
  <neighbors><neighbor left="a" right="a"/><neighbor left="a" right="b 3"/><neighbor left="c 5" right="b"/></neighbors>
  <subsets><subset name="Plain"><tile name="a"/></subset></subsets>
</set>
