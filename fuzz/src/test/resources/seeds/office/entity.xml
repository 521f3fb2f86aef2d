<!DOCTYPE t [<!ENTITY e 'expanded'>]><t>&e;<s/>&#x41;</t>
