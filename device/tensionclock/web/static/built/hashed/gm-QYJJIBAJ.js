/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var Mn="button, a, summary, label, input, select, textarea",Ar="select, textarea, input:not([type=checkbox], [type=file])",On=({x:e,y:t})=>document.elementsFromPoint(e,t).find(o=>o.matches(Mn));function Nn(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,o,n;function a(){clearTimeout(o),o=setTimeout(()=>e.remove(),350)}function s(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),a()}function l({target:m,detail:p,clientX:d,clientY:$}){let h=p===0,g=m===e?i({x:d,y:$}):m.closest(Mn);h||!g||g.matches(Ar)||(t={x:d,y:$,control:g,under:g,words:g.textContent},clearTimeout(n),n=setTimeout(()=>t=null,3e3),s(),m===e&&g.click())}let i=m=>t?.control.matches("[data-repeats]")&&On(m)===t.control&&t.control;function c(){if(!t)return;let m=On(t),p=m?.textContent;m===t.under&&p===t.words||(Object.assign(t,{under:m,words:p}),(m||e.isConnected)&&s())}addEventListener("click",l,{capture:!0}),addEventListener("pointerdown",({target:m})=>m===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(o)),e.addEventListener("mousedown",m=>m.preventDefault());for(let m of["pointerup","pointercancel"])addEventListener(m,a);let u={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(c).observe(document.body,u)}var Ln=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var l=t[s++],i=t[s]?(t[0]|=l?1:2,o[t[s++]]):t[++s];l===3?n[0]=i:l===4?n[1]=Object.assign(n[1]||{},i):l===5?(n[1]=n[1]||{})[t[++s]]=i:l===6?n[1][t[++s]]+=i+"":l?(a=e.apply(i,Ln(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},Rn=new Map;function Pn(e){var t=Rn.get(this);return t||(t=new Map,Rn.set(this,t)),(t=Ln(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,l="",i="",c=[0],u=function(d){s===1&&(d||(l=l.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,d,l):s===3&&(d||l)?(c.push(3,d,l),s=2):s===2&&l==="..."&&d?c.push(4,d,0):s===2&&l&&!d?c.push(5,0,!0,l):s>=5&&((l||!d&&s===5)&&(c.push(s,0,l,a),s=6),d&&(c.push(s,d,0,a),s=6)),l=""},m=0;m<o.length;m++){m&&(s===1&&u(),u(m));for(var p=0;p<o[m].length;p++)n=o[m][p],s===1?n==="<"?(u(),c=[c],s=3):l+=n:s===4?l==="--"&&n===">"?(s=1,l=""):l=n+l[0]:i?n===i?i="":l+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=l,l=""):n==="/"&&(s<5||o[m][p+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):l+=n),s===3&&l==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var gt,L,Un,Or,$e,In,Wn,jn,fo,pt,We,Hn,bo,ho,_o,Mr,ht={},_t=[],Nr=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,vt=Array.isArray;function ce(e,t){for(var o in t)e[o]=t[o];return e}function go(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function vo(e,t,o){var n,a,s,l={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:l[s]=t[s];if(arguments.length>2&&(l.children=arguments.length>3?gt.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)l[s]===void 0&&(l[s]=e.defaultProps[s]);return $t(e,l,n,a,null)}function $t(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++Un,__i:-1,__u:0};return a==null&&L.vnode!=null&&L.vnode(s),s}function yt(e){return e.children}function ft(e,t){this.props=e,this.context=t}function ye(e,t){if(t==null)return e.__?ye(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?ye(e):null}function Rr(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=ce({},t);s.__v=t.__v+1,L.vnode&&L.vnode(s),yo(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??ye(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,Yn(n,s,a),t.__e=t.__=null,s.__e!=o&&qn(s)}}function qn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),qn(e)}function Bn(e){(!e.__d&&(e.__d=!0)&&$e.push(e)&&!bt.__r++||In!=L.debounceRendering)&&((In=L.debounceRendering)||Wn)(bt)}function bt(){try{for(var e,t=1;$e.length;)$e.length>t&&$e.sort(jn),e=$e.shift(),t=$e.length,Rr(e)}finally{$e.length=bt.__r=0}}function Gn(e,t,o,n,a,s,l,i,c,u,m){var p,d,$,h,g,y,w=n&&n.__k||_t,_=t.length;for(c=Lr(o,t,w,c,_),p=0;p<_;p++)($=o.__k[p])!=null&&(d=$.__i!=-1&&w[$.__i]||ht,$.__i=p,y=yo(e,$,d,a,s,l,i,c,u,m),h=$.__e,$.ref&&d.ref!=$.ref&&(d.ref&&wo(d.ref,null,$),m.push($.ref,$.__c||h,$)),g==null&&h!=null&&(g=h),4&$.__u?(c=Kn($,c,e),d.__e&&(d.__e=null)):typeof $.type=="function"&&y!==void 0?c=y:h&&(c=h.nextSibling),$.__u&=-7);return o.__e=g,c}function Lr(e,t,o,n,a){var s,l,i,c,u,m=o.length,p=m,d=0;for(e.__k=new Array(a),s=0;s<a;s++)(l=t[s])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l=="string"||typeof l=="number"||typeof l=="bigint"||l.constructor==String?l=e.__k[s]=$t(null,l,null,null,null):vt(l)?l=e.__k[s]=$t(yt,{children:l},null,null,null):l.constructor===void 0&&l.__b>0?l=e.__k[s]=$t(l.type,l.props,l.key,l.ref?l.ref:null,l.__v):e.__k[s]=l,c=s+d,l.__=e,l.__b=e.__b+1,i=null,(u=l.__i=Pr(l,o,c,p))!=-1&&(p--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>m?d--:a<m&&d++),typeof l.type!="function"&&(l.__u|=4)):u!=c&&(u==c-1?d--:u==c+1?d++:(u>c?d--:d++,l.__u|=4))):e.__k[s]=null;if(p)for(s=0;s<m;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=ye(i)),Jn(i,i));return n}function Kn(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=Kn(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=ye(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Pr(e,t,o,n){var a,s,l,i=e.key,c=e.type,u=t[o],m=u!=null&&(2&u.__u)==0;if(u===null&&i==null||m&&i==u.key&&c==u.type)return o;if(n>(m?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[l=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return l}return-1}function Fn(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||Nr.test(t)?o:o+"px"}function dt(e,t,o,n,a){var s,l;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||Fn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||Fn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(Hn,"$1")),l=t.toLowerCase(),t=l in e||t=="onFocusOut"||t=="onFocusIn"?l.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[We]=n[We]:(o[We]=bo,e.addEventListener(t,s?_o:ho,s)):e.removeEventListener(t,s?_o:ho,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function Dn(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[pt]==null)t[pt]=bo++;else if(t[pt]<o[We])return;return o(L.event?L.event(t):t)}}}function yo(e,t,o,n,a,s,l,i,c,u){var m,p,d,$,h,g,y,w,_,T,U,V,pe,mt,re,ke,Q=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(m=L.__b)&&m(t);e:if(typeof Q=="function"){p=l.length;try{if(_=t.props,T=Q.prototype&&Q.prototype.render,U=(m=Q.contextType)&&n[m.__c],V=m?U?U.props.value:m.__:n,o.__c?w=(d=t.__c=o.__c).__=d.__E:(T?t.__c=d=new Q(_,V):(t.__c=d=new ft(_,V),d.constructor=Q,d.render=Br),U&&U.sub(d),d.state||(d.state={}),d.__n=n,$=d.__d=!0,d.__h=[],d._sb=[]),T&&d.__s==null&&(d.__s=d.state),T&&Q.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=ce({},d.__s)),ce(d.__s,Q.getDerivedStateFromProps(_,d.__s))),h=d.props,g=d.state,d.__v=t,$)T&&Q.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),T&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(T&&Q.getDerivedStateFromProps==null&&_!==h&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(_,V),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(_,d.__s,V)===!1){t.__v!=o.__v&&(d.props=_,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(q){q&&(q.__=t)}),_t.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&l.push(d),i=ye(o);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(_,d.__s,V),T&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(h,g,y)})}if(d.context=V,d.props=_,d.__P=e,d.__e=!1,pe=L.__r,mt=0,T)d.state=d.__s,d.__d=!1,pe&&pe(t),m=d.render(d.props,d.state,d.context),_t.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,pe&&pe(t),m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++mt<25);d.state=d.__s,d.getChildContext!=null&&(n=ce(ce({},n),d.getChildContext())),T&&!$&&d.getSnapshotBeforeUpdate!=null&&(y=d.getSnapshotBeforeUpdate(h,g)),re=m!=null&&m.type===yt&&m.key==null?zn(m.props.children):m,i=Gn(e,vt(re)?re:[re],t,o,n,a,s,l,i,c,u),d.base=t.__e,t.__u&=-161,d.__h.length&&l.push(d),w&&(d.__E=d.__=null)}catch(q){if(l.length=p,t.__v=null,c||s!=null){if(q.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(ke=s.length;ke--;)go(s[ke])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),q.then||Vn(t),L.__e(q,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=Ir(o.__e,t,o,n,a,s,l,c,u);return(m=L.diffed)&&m(t),128&t.__u?void 0:i}function Vn(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Vn))}function Yn(e,t,o){for(var n=0;n<o.length;n++)wo(o[n],o[++n],o[++n]);L.__c&&L.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){L.__e(s,a.__v)}})}function zn(e){return typeof e!="object"||e==null||e.__b>0?e:vt(e)?e.map(zn):e.constructor!==void 0?null:ce({},e)}function Ir(e,t,o,n,a,s,l,i,c){var u,m,p,d,$,h,g,y=o.props||ht,w=t.props,_=t.type;if(_=="svg"?a="http://www.w3.org/2000/svg":_=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if(($=s[u])&&"setAttribute"in $==!!_&&(_?$.localName==_:$.nodeType==3)){e=$,s[u]=null;break}}if(e==null){if(_==null)return document.createTextNode(w);e=document.createElementNS(a,_,w.is&&w),i&&(L.__m&&L.__m(t,s),i=!1),s=null}if(_==null)y===w||i&&e.data==w||(e.data=w);else{if(s=_=="textarea"&&w.defaultValue!=null?null:s&&gt.call(e.childNodes),!i&&s!=null)for(y={},u=0;u<e.attributes.length;u++)y[($=e.attributes[u]).name]=$.value;for(u in y)$=y[u],u=="dangerouslySetInnerHTML"?p=$:u=="children"||u in w||u=="value"&&"defaultValue"in w||u=="checked"&&"defaultChecked"in w||dt(e,u,null,$,a);for(u in w)$=w[u],u=="children"?d=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?h=$:u=="checked"?g=$:i&&typeof $!="function"||y[u]===$||dt(e,u,$,y[u],a);if(m)i||p&&(m.__html==p.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(p&&(e.innerHTML=""),Gn(t.type=="template"?e.content:e,vt(d)?d:[d],t,o,n,_=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,l,s?s[0]:o.__k&&ye(o,0),i,c),s!=null)for(u=s.length;u--;)go(s[u]);i&&_!="textarea"||(u="value",_=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||_=="progress"&&!h||_=="option"&&h!=y[u])&&dt(e,u,h,y[u],a),u="checked",g!=null&&g!=e[u]&&dt(e,u,g,y[u],a))}return e}function wo(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){L.__e(a,o)}}function Jn(e,t,o){var n,a;if(L.unmount&&L.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||wo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){L.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&Jn(n[a],t,o||typeof e.type!="function");o||go(e.__e),e.__c=e.__=e.__e=void 0}function Br(e,t,o){return this.constructor(e,o)}function Xn(e,t,o){var n,a,s,l;t==document&&(t=document.documentElement),L.__&&L.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],l=[],yo(t,e=(!n&&o||t).__k=vo(yt,null,[e]),a||ht,ht,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?gt.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,l),Yn(s,e,l),e.props.children=null}gt=_t.slice,L={__e:function(e,t,o,n){for(var a,s,l;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),l=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),l=a.__d),l)return a.__E=a}catch(i){e=i}throw e}},Un=0,Or=function(e){return e!=null&&e.constructor===void 0},ft.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=ce({},this.state),typeof e=="function"&&(e=e(ce({},o),this.props)),e&&ce(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),Bn(this))},ft.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Bn(this))},ft.prototype.render=yt,$e=[],Wn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,jn=function(e,t){return e.__v.__b-t.__v.__b},bt.__r=0,fo=Math.random().toString(8),pt="__d"+fo,We="__a"+fo,Hn=/(PointerCapture)$|Capture$/i,bo=0,ho=Dn(!1),_o=Dn(!0),Mr=0;var fe,I,xo,Zn,xt=0,rs=[],j=L,Qn=j.__b,es=j.__r,ts=j.diffed,os=j.__c,ns=j.unmount,ss=j.__;function Se(e,t){j.__h&&j.__h(I,e,xt||t),xt=0;var o=I.__H||(I.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function b(e){return xt=1,Fr(is,e)}function Fr(e,t,o){var n=Se(fe++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):is(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=I,!I.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var m=!1,p=n.__c.props!==i;if(n.__c.__H.__.some(function($){if($.__N){m=!0;var h=$.__[0];$.__=$.__N,$.__N=void 0,h!==$.__[0]&&(p=!0)}}),s){var d=s.call(this,i,c,u);return m?d||p:d}return!m||p};I.__f=!0;var s=I.shouldComponentUpdate,l=I.componentWillUpdate;I.componentWillUpdate=function(i,c,u){if(this.__e){var m=s;s=void 0,a(i,c,u),s=m}l&&l.call(this,i,c,u)},I.shouldComponentUpdate=a}return n.__N||n.__}function C(e,t){var o=Se(fe++,3);!j.__s&&So(o.__H,t)&&(o.__=e,o.u=t,I.__H.__h.push(o))}function he(e,t){var o=Se(fe++,4);!j.__s&&So(o.__H,t)&&(o.__=e,o.u=t,I.__h.push(o))}function S(e){return xt=5,le(function(){return{current:e}},[])}function le(e,t){var o=Se(fe++,7);return So(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function ls(e){var t=Se(fe++,10),o=b();return t.__=e,I.componentDidCatch||(I.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function Ce(){var e=Se(fe++,11);if(!e.__){for(var t=I.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function Dr(){for(var e;e=rs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(wt),t.__h.some(ko),t.__h=[]}catch(o){t.__h=[],j.__e(o,e.__v)}}}j.__b=function(e){I=null,Qn&&Qn(e)},j.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),ss&&ss(e,t)},j.__r=function(e){es&&es(e),fe=0;var t=(I=e.__c).__H;t&&(xo===I?(t.__h=[],I.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(wt),t.__h.some(ko),t.__h=[],fe=0)),xo=I},j.diffed=function(e){ts&&ts(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(rs.push(t)!==1&&Zn===j.requestAnimationFrame||((Zn=j.requestAnimationFrame)||Ur)(Dr)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),xo=I=null},j.__c=function(e,t){t.some(function(o){try{o.__h.some(wt),o.__h=o.__h.filter(function(n){return!n.__||ko(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],j.__e(n,o.__v)}}),os&&os(e,t)},j.unmount=function(e){ns&&ns(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{wt(n)}catch(a){t=a}}),o.__H=void 0,t&&j.__e(t,o.__v))};var as=typeof requestAnimationFrame=="function";function Ur(e){var t,o=function(){clearTimeout(n),as&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);as&&(t=requestAnimationFrame(o))}function wt(e){var t=I,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),I=t}function ko(e){var t=I;e.__c=e.__(),I=t}function So(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function is(e,t){return typeof t=="function"?t(e):t}var r=Pn.bind(vo);var cs="Pair a phone";var us={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},ms=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],ds=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],ps={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},Co=[178,196,200],$s=[[58,64,66],[27,30,32]];var ie=6,To={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},je={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},He={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},fs={minutes:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],hours:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],days:[{name:"A day",minutes:1440,cost:"1 die"},{name:"A week",minutes:8640,cost:"one roll"}],delve:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],daily:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}]},kt={minutes:10,hours:240,days:1440,delve:10,daily:240},hs=["daily","hours","days"],qe={Dungeon:{table:"dungeon",scale:null},Wilderness:{table:"wilderness",scale:null},Town:{table:"town",scale:null}},St=6,ee={minutes:1,hours:60,days:1440,weeks:8640},_s=["dice","minutes"],Ct=["conflict","scene","subplot","adventure"],Tt=["1d8+1d12","2d10"],Eo=26,Te={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},bs={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},gs={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},Ge={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},vs={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},ys=["tapered","straight","round"];var ws={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},xs=32e6,ks=64e6,Ao=5242880,O=80,Et={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6},headline:{maxlength:40}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3},headline:{maxlength:40}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},mark_seen:{effects:{max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_days:{count:{min:1,max:30}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_preset:{name:{maxlength:80},amount:{min:1,max:999}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_note:{text:{maxlength:1e3}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var F=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,ue=(e,t,o=`${t}s`)=>e?F(e,t,o):`No ${o}`,G=e=>ue(e,"die","dice"),Oo=e=>F(e,"bonus die","bonus dice");var Wr={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},Ke=e=>`${Math.round(e*100)}%`,Ve=e=>e==="success"||e==="critical";var At=(e,t)=>e.players.find(({player:o})=>o===t),Ye=(e,{player:t,move:o})=>`${At(e,t).name} ${Wr[o]}`;function ze({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Ss(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${At(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${ue(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function Ot({bet:e,bet_result:t,afloat:o,sunk:n}){return`Bet ${e}${t?`, ${t}`:""} \xB7 ${n?`sank after ${o}`:`${o} afloat`}`}function Mt(e){return e?`Overflow. ${`The water is ${Ke(e.water)} of the way to the rim, and the Boat ${Ke(e.boat)} of the way to sinking.`} ${ze(e)}`.trim():"Overflow. No game yet."}var Nt=e=>e[0].toUpperCase()+e.slice(1),Cs=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),jr=e=>e.torch&&e.torch_burnt===St,Rt=e=>e.mode==="overflow"?Mt(e.overflow):Cs([e.label,e.detail,G(e.dice),jr(e)&&"The torch is out",e.paused&&"Paused"]),Hr=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,Ts=e=>Cs(e.news.items.filter(t=>!Hr(t,e)).map(t=>t.text));function oe(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function ne(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Lt=new Map,we=null;function Es({campaign_id:e,campaign:t,campaigns:o}){we=Object.assign(Lt.get(e)??{waiting:new Map},{id:e,name:t}),Lt.set(e,we);for(let[n,a]of Lt)o.includes(a.name)||(Lt.delete(n),ne(`drafts.${n}`,null))}function se(e,t){let[o,n]=le(()=>[we,we?.waiting.get(e)??{value:t}],[]),[,a]=b();he(()=>(o?.waiting.delete(e),()=>e&&o!==we&&o?.waiting.set(e,n)),[]);function s(l){n.value=l instanceof Function?l(n.value):l,a({})}return[n.value,s]}function A(e,t){let[o,n]=se(t,{}),a={...e,...o},s=(l,i)=>n(c=>({...c,[l]:i}));return{values:a,edits:o,edited:Object.keys(o).length>0,set:s,bind:l=>({value:a[l],onInput:({target:i})=>s(l,i.value)}),forget:()=>n(l=>Object.fromEntries(Object.entries(l).filter(([i,c])=>o[i]!==c)))}}function Mo(e){let t=le(()=>`drafts.${we.id}`,[]),[o,n]=se(e,oe(t)?.[e]??null);return[o,s=>n(l=>{let i=s instanceof Function?s(l):s;return ne(t,{...oe(t),[e]:i}),i})]}var As=e=>oe(`drafts.${we.id}`)?.[e]??null;function me(e,t,o){let[n,a]=se(o,[]),s=(l,i)=>l.some(c=>t(c)===t(i));return[...e,...n.filter(l=>!s(e,l))].map(l=>({key:t(l),item:l,gone:!s(e,l),editing:s(n,l),edit:()=>a(i=>[...i,l]),close:()=>a(i=>i.filter(c=>t(c)!==t(l)))}))}var Pt=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},Os=e=>e instanceof Blob||typeof e=="string";function qr(e,t){return e===void 0?{}:Os(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function Ee(e,t,o,n=Os(o)?12e4:8e3,a={}){let s,l;try{let m=AbortSignal.timeout(n);s=await fetch(t,{method:e,cache:"no-store",signal:m,...qr(o,a)});let p=await s.text();l=s.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new Pt(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return l;let{code:i="failed",message:c=`The box answered ${s.status}.`,plain:u}=l?.error??{};throw new Pt(s.status,i,u??c)}var z=e=>Ee("GET",e),Je=e=>Ee("GET",e,void 0,12e4),It=(e,t)=>Ee("PUT",e,t),J=(e,t)=>Ee("POST",e,t),_e=e=>Ee("DELETE",e);function Ms(e,t={},o=8e3,n={}){return Ee("POST","/api/commands",{request_id:ae(),...t,type:e},o,n)}function ae(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Ns="That is blank. Type something that can be seen.",Gr=/[^\p{Cc}\p{Cf}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;function Kr(e){let[t,o]=b([]),n=[...new Set(e.normalize().replace(/[ -~]/g,""))].slice(0,O).join("");return C(()=>{if(!n)return;let a=!0;return z(`/api/screen/undrawable?${new URLSearchParams({text:n})}`).then(({characters:s})=>a&&o(s),()=>{}),()=>a=!1},[n]),t.filter(a=>n.includes(a))}function x({label:e,hint:t,class:o="",children:n}){let a=S(),[s,l]=b(""),[i,c]=b(!1);he(()=>{let m=a.current.control;if(m?.type!=="text")return;let p=m.required?m.value:m.value.trim(),d=p!==""&&!Gr.test(p);m.setCustomValidity(d?Ns:""),c(d),l(d?"":p)});let u=Kr(s);return r`<label ref=${a} class="field ${o}">
    <span>${e}</span>${n}${t&&r`<small>${t}</small>`}
    ${i&&r`<small class="error" role="alert">${Ns}</small>`}
    ${u.length>0&&r`<small role="status">The box's screen cannot draw ${u.join(" ")}, and shows an empty box instead.</small>`}
  </label>`}var Vr=4e3,Yr=50,Rs=()=>{},N=e=>Rs({message:e});function Ls(){let[e,t]=b(null);return Rs=t,C(()=>{if(!e)return;let o=setTimeout(()=>t(null),Vr+Yr*e.message.length);return()=>clearTimeout(o)},[e]),r`<div class="toasts" role="status">${e&&r`<p class="toast">${e.message}</p>`}</div>`}function v({title:e,aside:t,class:o="",children:n}){let a=Ce();return r`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}function E({onSubmit:e,class:t="stack",children:o,...n}){let a=S(!1);async function s(l){if(l.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return r`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>r`<button type="button" class="button ${e}" ...${o}>${t}</button>`,de=({caption:e,class:t="",children:o,...n})=>r`<${f} class="captioned ${t}" ...${n}><span>${o}</span> ${e&&r`<small>${e}</small>`}<//>`;function Xe({question:e,yes:t,onYes:o,onClose:n}){let a=S(),s=Ce();C(()=>a.current.showModal(),[]);let l=()=>a.current.close();return r`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${l}>Cancel<//>
      <${f} class="primary" onClick=${()=>(l(),o())}>${t}<//>
    </div>
  </dialog>`}function R({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[l,i]=b(!1);return r`<${f} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${l&&r`<${Xe} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function Y({label:e,options:t,value:o,onChoose:n}){let a=Ce();return r`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,l])=>r`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${l}<//>`)}
    </div>
  </div>`}var D=({label:e,hint:t,on:o,onChange:n})=>r`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&r`<small>${t}</small>`}</span>
  </button>`,Ze=({path:e})=>r`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function Ae(){let e=S();return he(()=>e.current?.focus(),[]),e}var zr=JSON.parse(document.getElementById("preloaded").textContent),Qe=e=>zr[e]??null,Ps=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Jr=Ps(document),Is=e=>e.querySelector("meta[name=run]")?.content??null,Bs=()=>{};function Fs(){let[e,t]=b(()=>Is(document));return Bs=t,e}async function Ds(){let e=await fetch(location.pathname).then(o=>o.ok&&o.text()).catch(()=>null);if(!e)return;let t=new DOMParser().parseFromString(e,"text/html");Ps(t)===Jr?Bs(Is(t)):location.reload()}var Us=250,Xr=3e3,Ws=1500,Zr=8e3,Qr=2e4;function Bt(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],l=Us,i=0,c=(g,y)=>s.push(setTimeout(y,g));function u(){s.forEach(clearTimeout),s=[]}function m(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function p(){m(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(Ws,()=>i>1&&o("offline")),c(Zr,d),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),Qr)),l=Us,o("live"),i>1&&Ds()},a.onmessage=g=>t(JSON.parse(g.data)),a.onclose=d}async function d(){m();let g=i;c(Ws,()=>o("offline"));let y=n&&await z(n).then(()=>!1,w=>w.status===401);g===i&&(u(),o(y?"unpaired":"offline"),!y&&(c(l,p),l=Math.min(l*2,Xr)))}let $=new AbortController,h=(g,y)=>addEventListener(g,y,{signal:$.signal});return h("visibilitychange",()=>document.hidden||p()),h("pageshow",g=>g.persisted&&p()),h("online",p),h("offline",p),h("focus",()=>a||p()),p(),{send(g){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(g)),!0)},reopen:p,close(){$.abort(),m()}}}var Ft="/api/gm/live",js="/api/gm/state",el=1e4,tl=3e3,ol=400,nl=2e3,sl="The box is out of reach, so that was not sent.",al="The box was too slow to answer, so that was not sent.",rl="The box did not answer. See whether that happened before you try again.",ll=e=>new Promise(t=>setTimeout(t,e));async function il(e,t,o,n){let a={request_id:ae(),...t},s=!1;for(;Date.now()<o;){try{return await Ms(e,a,tl,{"Campaign-Id":n})}catch(l){if(l.status!==0)throw l}s=!0,await ll(ol)}throw Object.assign(new Error(s?rl:al),{status:0})}function cl(e,t){let o,n=Qe(Ft),a=0,s=Promise.resolve(),l=Bt(Ft,{probe:js,onStatus(m){(o!=="unpaired"||m==="live")&&t(o=m)},onMessage(m){a+=1,e(n=m)}});Qe(Ft)||z(js).catch(m=>m.status===401&&!o&&t(o="unpaired"));function i(m,p){a!==p||JSON.stringify(m)===JSON.stringify(n)||(e(n=m),setTimeout(()=>a===p&&l.reopen(),nl))}async function c(m,p,d,$){let h=a;try{let g=await il(m,p,d,$);return i(g.state,h),g}catch(g){return N(g.message),(g.status===0||g.status===401||g.code==="other_campaign")&&l.reopen(),null}}async function u(m,p={}){if(o==="offline")return N(sl),null;let d=Date.now()+el,$=n.campaign_id;return s=s.then(()=>c(m,p,d,$)),s}return{send:u,reopen:l.reopen,close:l.close}}function Hs(){let[e,t]=b(Qe(Ft)),[o,n]=b("connecting"),a=le(()=>cl(t,n),[]);return C(()=>a.close,[]),{view:e,status:o,...a}}var ul=700,ml=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],qs=()=>ml.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",et=({name:e})=>r`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function dl({code:e}){let t=S();return C(()=>t.current.focus(),[e]),r`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${et} name="scale" /> for a second, and let go.</li>
      <li>Tap <${et} name="add" /> to choose “${cs}”.</li>
      <li>If the box shows ${e}, tap <${et} name="add" />.</li>
      <li>Tap <${et} name="scale" /> for “Yes, pair ${e}”, and then <${et} name="add" />.</li>
    </ol>
    <p class="muted">Another code at step 3 is another phone's: tap SCALE until you see yours.</p>`}function No({onPaired:e}){let[t,o]=b(qs),[n,a]=b(null),[s,l]=b("");function i(u){if(u.state==="paired")return e();u.code?l(""):n&&l(`The code ${n} has lapsed. Ask again.`),a(u.code)}return C(()=>{let u=new AbortController,{signal:m}=u,p;async function d(){try{let $=await z("/api/pairing");!m.aborted&&(n||$.state!=="unpaired")&&i($)}catch{n&&!m.aborted&&l("The box is not answering. Trying again\u2026")}clearTimeout(p),n&&!m.aborted&&(p=setTimeout(d,ul))}for(let $ of["online","visibilitychange"])addEventListener($,d,{signal:m});return d(),()=>(u.abort(),clearTimeout(p))},[n]),r`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?r`<${dl} code=${n} />`:r`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${E} onSubmit=${()=>J("/api/pairing",{name:t.trim()||qs()}).then(i,u=>l(u.message))}>
            <${x} label="This device's name">
              <input value=${t} maxlength=${O} onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var pl=6*3600*1e3;function $l(){let e=oe("sitting");return Date.now()-e?.at<pl?e:null}function Gs(e){let t=Fs(),o=S(),[,n]=b();function a(s){o.current={run:t,campaign:e.campaign_id,beat:e.news.beat,resuming:s,at:Date.now()},ne("sitting",o.current)}if(e){let s=o.current??=$l();s?.run!==t||s.campaign!==e.campaign_id?a(e.news.beat>0):s.beat!==e.news.beat&&a(!1)}return{on:!!o.current?.resuming,stop:()=>(a(!1),n({}))}}var fl=12e3;function hl(e,t,o){return e?.campaign_id!==t.campaign_id||t.news.beat!==e.news.beat+1||t.redo?!1:!e.redo||t.undo!==e.redo&&JSON.stringify(t.news)!==o}function Ks(e,t){let[o,n]=b(null),a=S({}).current;he(()=>{e&&(hl(a.view,e,a.undone)?n(e):e.news.beat<a.view?.news.beat&&(a.undone=JSON.stringify(a.view.news),n(null)),a.view=e)},[e]),C(()=>{if(!o?.news.skipped)return;let i=setTimeout(()=>n(null),fl);return()=>clearTimeout(i)},[o]);async function s(i,c){let u=e,m=await t(i,c);return m?.state.campaign_id===u.campaign_id&&m.state.news.beat>u.news.beat&&i!=="redo"&&n(m.state),m}return{skipped:o?.campaign_id===e?.campaign_id&&o?.news.beat===e?.news.beat&&o?.undo===e?.undo&&o?o.news.skipped:"",send:s}}var _l="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",bl="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",Vs=({view:e,send:t,skipped:o})=>r`<div class="steps">
  <p class="skipped" role="status">${o&&r`Time passed: <b>${o}</b>. Undo takes it back.`}</p>
  <${f} class="undo ${o?"primary":""}" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${Ze} path=${_l} /><span>Undo <small>${e.undo}</small></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${Ze} path=${bl} />Redo
  <//>
  ${e.mode!=="overflow"&&r`<${f} class="pause ${e.paused?"primary":""}" disabled=${!!e.awaiting}
    onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>`}
</div>`;var gl=[40,150,255],Ys=[...Array(ie).keys()],zs=({mode:e,scale:t,dice:o})=>t==="daily"?ms[o]:ps[t??e]??ds[o],vl=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),Ro=e=>`rgb(${e.join(" ")})`,Js=e=>e.paused?Co:e.mode==="overflow"?gl:zs(e)[0];function Xs(e){let{dice:t}=e;if(e.paused)return Ys.map(s=>s<t?Co:$s[s%2]);let[o,n,a]=zs(e);return Ys.map(s=>s<t?vl(o,n,s/Math.max(t-1,2)):a)}var Qs="600 100px Cinzel, Georgia, serif",Zs=document.createElement("canvas").getContext("2d"),Po=1.1,ea=document.fonts.load(Qs).catch(()=>{});function Lo(e){return Zs.font=Qs,Zs.measureText(e).width/100}function yl(e,t){let o=[];for(let n of e)o.length&&Lo((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function ta(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let l=t/s,i=m=>s<n/2.5&&Lo(m)>l?[...m]:[m],c=yl(a.flatMap(i),l);if(c.length*s*Po<=o&&c.every(m=>Lo(m)<=l)||s<2)return{size:s,lines:c}}}var Io="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z",oa=()=>r`<svg class="flame" viewBox="-7 -17 14 17" role="img" aria-label="A light:"><path d=${Io} /></svg>`;var Dt=90,Ut=71,wl=2.6;function Wt(e,t,o){let n=t*Math.PI/3+o*wl/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var xl=[0,1,2,3,4,5].map(e=>`M${Wt(Dt,e,1)}A${Dt} ${Dt} 0 0 1 ${Wt(Dt,e+1,-1)}L${Wt(Ut,e+1,-1)}A${Ut} ${Ut} 0 0 0 ${Wt(Ut,e,1)}Z`);function na({text:e,name:t,y:o,width:n,height:a,largest:s}){let[l,i]=b(!1);C(()=>{ea.then(()=>i(!0))},[]);let{size:c,lines:u}=le(()=>ta(e,n,a,s),[e,l]),m=p=>o+c*(.35+Po*(p-(u.length-1)/2));return r`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map((p,d)=>r`<tspan x="0" y=${m(d).toFixed(2)}>${d?" ":""}${p}</tspan>`)}
    </text>
  `}function kl({burnt:e}){let t=-43+e*2.6,o=e===St;return r`
    <g class="clock-torch ${o?"out":""}">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      ${o?r`<path class="clock-line" d="M0 ${t-3}c-5-4 4-6 0-10s1-6 2-8" />`:r`<g class="clock-flame" transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
            <path fill="#ff8324" d=${Io} />
            <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
          </g>`}
    </g>
  `}function Sl({view:e}){if(e.paused)return r`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return r`<${kl} burnt=${e.torch_burnt} />`;if(e.scale!=="daily")return r`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return r`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return r`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>r`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function sa({view:e}){return r`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${Rt(e)}
      style=${{"--tint":Ro(Js(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${Xs(e).map((t,o)=>r`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${xl[o]} style=${{color:Ro(t)}} />
      `)}
      <${Sl} view=${e} />
      <${na} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${na} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":G(e.dice)}</text>
    </svg>
  `}var jt=({face:e})=>r`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${us[e]?.map(([t,o])=>r`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function Oe({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${G(e.count)}, faces not shown`;return r`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>r`<${jt} face=${o} />`)}
    </span>
  `}function Cl({count:e,answer:t}){let[o,n]=b([]),a=o.length===e,s=Array.from({length:e},(l,i)=>o[i]??null);return r`<div class="keypad">
      ${[1,2,3,4,5,6].map(l=>r`<button type="button" data-repeats aria-label="Face ${l}" disabled=${a}
          onClick=${()=>n(i=>[...i,l].slice(0,e))}><${jt} face=${l} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(l=>r`<${jt} face=${l} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function aa({awaiting:e,send:t}){let[o,n]=b(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return r`<${v} class="throw" title="Throw ${G(e.count)}${e.secret?" in secret":""}"
    aside=${r`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?r`<${Cl} count=${e.count} answer=${a} />`:r`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function Tl({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===ie-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${G(e.dice)}, then empty`:"No dice yet"]];return r`<div class="pairs">
    ${n.map(([a,s,l])=>r`<button type="button" class="action action-${a}" data-repeats=${a==="add"?"":void 0}
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${l}</span>
      </button>`)}
  </div>`}function Bo({view:e,send:t}){return r`<section class="actions" aria-label="Actions">
    ${e.awaiting?r`<${aa} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:r`<${Tl} view=${e} send=${t} />`}
  </section>`}var la="/api/gm/library",El="The box did not answer. Check your campaigns and tables before you try again.";async function ia(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(El)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.plain??n?.error?.message??`The box answered ${o.status}.`)}async function Al(e){let t=await ia(e),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function ca(e,t,o){if(t.size>o)throw new Error(`A backup is at most ${o/1e6} MB. Choose another file.`);return(await ia(e,{method:"POST",body:t})).json()}var ua=e=>Object.keys(e).length?" Where its tables differ from yours, both are kept.":"";async function Ol(e){let{name:t,tables_moved:o}=await ca("/api/gm/campaigns",e,xs);return{message:`Imported \u201C${t}\u201D.${ua(o)}`,name:t}}async function Ml(e){let{added:t,moved:o,already_here:n}=await ca(la,e,ks);return{message:`${t.length?`Restored ${F(t.length,"table")}.`:"Nothing was added."}${n?` The box had ${F(n,"table")} already.`:""}${ua(o)}`}}function ra({label:e,busy:t,onFile:o,children:n}){let a=S();async function s({target:l}){l.files[0]&&await o(l.files[0]),l.value=""}return r`<${f} aria-disabled=${t} onClick=${()=>t||a.current.click()}>${n}<//>
    <input ref=${a} type="file" hidden aria-label=${e} onChange=${s} />`}function Ht({view:e,send:t}){let[{busy:o=!1,message:n,error:a,name:s},l]=b({}),i=e.library.filter(p=>!p.built_in).length;async function c(p,d){o||(l({busy:!0,message:p}),l(await d().catch($=>({error:$.message}))))}let u=p=>()=>c("Packing\u2026",()=>Al(p)),m=p=>d=>c("Checking and importing\u2026",()=>p(d));return r`<${v} title="Backup">
    <p class="muted">
      A backup holds this campaign, its undo history and its log, with only the tables that it uses.
      An import never replaces anything.
    </p>
    ${!e.saved&&r`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${o}
        onClick=${u(`/api/gm/campaign${e.saved?"":"?incomplete=true"}`)}>Download backup<//>
      <${ra} label="Campaign file" busy=${o} onFile=${m(Ol)}>Import a campaign<//>
    </div>
    <p class="muted">
      ${i?`You have ${F(i,"table")} of your own. A second file holds every one, used or not.`:"You have no tables of your own yet."}
    </p>
    <div class="row even">
      <${f} aria-disabled=${o} disabled=${!i} onClick=${u(la)}>Download all tables<//>
      <${ra} label="Backup of tables" busy=${o} onFile=${m(Ml)}>Restore tables<//>
    </div>
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&r`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}Ht.belongsToTheBox=!0;function k(e,t){let o=Et[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var Nl=[["table","The table"],["gm","Only the GM"]];function ma({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:l}=A({level:o.device[t]});async function i(c){await n("set_device",{[t]:Number(c.target.value)}),l()}return r`<${x} label="${e}: ${a.level}%">
    <input type="range" ...${k("set_device",t)} step="5" ...${s("level")} onChange=${i} />
  <//>`}function Fo({view:e,send:t}){return r`<${v} title="The box">
    <${ma} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${ma} label="Volume" setting="volume" view=${e} send=${t} />
    <${D} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${Y} label="Who can see its screen" options=${Nl} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var Me=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),da=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),Ne=(e,t)=>da(e,t).map(o=>t[o].trim()),qt=({kind:e,form:t})=>r`<div class="pairs">
  ${da(e,t.values).map(o=>r`<${x} label=${o}><input required maxlength=${O} ...${t.bind(o)} /><//>`)}
</div>`;function Do({view:e,send:t}){let{calendar:o,today:n}=e,a=A({day:n.day,month:n.month,year:n.year},"date"),s=A({...Me("Day",o.day_names),...Me("Month",o.month_names),...Me("Season",o.season_names)},"calendar's names"),l=async(m,p)=>await t("set_calendar",p)&&m.forget(),i=()=>l(a,Object.fromEntries(Object.entries(a.values).map(([m,p])=>[m,Number(p)]))),c=()=>l(s,{day_names:Ne("Day",s.values),month_names:Ne("Month",s.values),season_names:Ne("Season",s.values)}),u=m=>r`<input type="number" inputmode="numeric" required ...${k("set_calendar",m)} ...${a.bind(m)} />`;return r`<${v} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${D} label="Show the date to players" on=${o.shown}
      onChange=${m=>t("set_calendar",{shown:m})} />
    <${E} onSubmit=${i}>
      <div class="date">
        <${x} label="Day">${u("day")}<//>
        <${x} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((m,p)=>r`<option value=${p+1}>${m}</option>`)}
          </select>
        <//>
        <${x} label="Year">${u("year")}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${E} onSubmit=${c}>
        ${["Day","Month","Season"].map(m=>r`<${qt} kind=${m} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function Uo({view:e,send:t}){let o=A({name:e.campaign},"campaign's name"),n=A({name:""},"new campaign"),a=e.campaigns.filter(l=>l!==e.campaign),s=(l,i)=>async()=>await t(l,{name:i.values.name.trim()})&&i.forget();return r`<${v} title="Campaigns">
    <${E} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${x} label="This campaign"><input required maxlength=${O} ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&r`<ul class="rows">
      ${a.map(l=>r`<li key=${l} class="row">
          <b class="grow">${l}</b>
          <${f} aria-label="Open ${l}" onClick=${()=>t("open_campaign",{name:l})}>Open<//>
          <${R} label="Delete" class="danger" aria-label="Delete ${l}" yes="Delete for good"
            question="Delete “${l}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:l})} />
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${x} label="New campaign"><input required maxlength=${O} ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var Gt=e=>e.characters.filter(({side:t})=>t==="party"),X=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";var be=()=>ae().slice(0,12),Kt=e=>Array.from({length:e},(t,o)=>o+1),W=({title:e,children:t})=>r`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,H=({of:e,label:t,...o})=>r`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,K=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:O,...n}),P=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),te=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),Z=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),Wo=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function Rl({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function Ll({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let l=s.bind(e);return a.type==="checkbox"?r`<label class="tick"><input type="checkbox" checked=${l.value}
      onChange=${({target:i})=>l.onInput({target:{value:i.checked}})} />${t}</label>`:r`<${x} label=${t} class=${n||a.rows?"wide":""}>
    ${o?r`<select ...${l}>${o.map(([i,c])=>r`<option value=${i}>${c}</option>`)}</select>`:r`<${a.rows?"textarea":"input"} ...${a} ...${l} />`}
  <//>`}function B({fields:e,submit:t,of:o,onSave:n,children:a}){let s=e.filter(Boolean),l=A(Object.fromEntries(s.map(u=>[u.name,u.value])),JSON.stringify([t,o])),i=u=>Object.fromEntries(u.map(m=>[m.name,Rl(m,l.values[m.name])]));return r`<${E} class="entry" aria-label=${t} onSubmit=${async()=>await n(i(s),i(s.filter(u=>u.name in l.edits)))&&l.forget()}>
    ${s.map(u=>r`<${Ll} key=${u.name} field=${u} form=${l} />`)}
    <div class="row even wide"><button class="button">${t}</button>${a}</div>
  <//>`}function Vt({news:e},t){let[o,n]=b(null);return C(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var Yt=({latest:e})=>r`<div class="latest-roll" role="status">
    ${e&&r`<${Oe} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var pa=e=>N(e.message),$a=e=>_e(`/api/gm/seats/${e}`).catch(pa);function Pl({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,l=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return r`<${W} title=${r`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>r`<${H} key=${c} of=${s} label="Free the seat" onClick=${()=>$a(c)} />`)}
    ${e.side==="gm"&&r`<${D} label="Show ${s} to players" on=${e.shown} onChange=${c=>l({shown:c})} />`}
    <${B} of=${a} submit="Save ${s}" onSave=${(c,u)=>l(u)}
      fields=${[K("name","Name",s,{wide:!o}),o&&P("points","Total",e.points,k("edit_character","points"))]}>
      <${R} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function jo({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:be(),...s});return r`<${v} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:l,code:i})=>r`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${X(e,l)}</b>.</p>
        ${e.seats.some(c=>c.character===l)&&r`<p class="muted">Approving unseats the phone that plays them now.</p>`}
        <div class="row even">
          <${H} of=${X(e,l)} label="Approve" class="primary" onClick=${()=>J("/api/gm/seats",{id:s}).catch(pa)} />
          <${H} of=${X(e,l)} label="Turn down" onClick=${()=>$a(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>r`<${Pl} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(l=>l.character===s.character)} />`)}
      <${W} key="new character" title="New character">
        <${B} submit="Add the character" onSave=${a} fields=${[K("name","Character's name"),o&&te("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&P("points","Points","",k("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function fa(){let e=S();return C(()=>(e.current.focus(),e.current.select()),[]),e}function Il({name:e,onSave:t,onClose:o}){let[n,a]=b(e);return r`<${E} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${x} label="New name">
      <input ref=${fa()} value=${n} required maxlength=${O}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function Bl({device:e,change:t}){let[o,n]=b(!1),a=S(),s=`/api/devices/${e.id}`,l=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return r`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${l}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${R} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(_e(s))} />
    ${o&&r`<${Il} name=${e.name} onClose=${c} onSave=${u=>t(It(s,{name:u}))} />`}
  </li>`}function Fl({token:e,onClose:t}){let o=fa();function n(){o.current.select(),N(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return r`<div class="stack">
    <${x} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function Dl(e){let[t,o]=b();return C(()=>{t===void 0&&z("/api/devices").then(({devices:n})=>o(n.find(a=>a.this)?.id??null),()=>{})},[e]),t}function zt({view:e}){let t=Dl(e),o=e.pairings.map(p=>({...p,this:p.id===t})),[n,a]=b(""),[s,l]=b(""),[i,c]=b(null),u=p=>p.then(d=>(a(""),d),d=>(a(d.message),null));async function m(){let p=await u(J("/api/devices",{name:s}));p&&(c(p.token),l(""))}return r`<${v} title="Devices">
    <ul class="devices">
      ${o.map(p=>r`<${Bl} key=${p.id} device=${p} change=${u} />`)}
    </ul>
    ${n&&r`<p class="error" role="alert">${n}</p>`}
    ${i?r`<${Fl} token=${i} onClose=${()=>c(null)} />`:r`<${E} class="device-form" onSubmit=${m}>
          <${x} label="Token for a script">
            <input value=${s} required maxlength=${O} placeholder="Stream Deck"
              onInput=${p=>l(p.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}zt.belongsToTheBox=!0;var Ho=k("add_effect","amount"),Ul=["dice",...Object.keys(ee)],ha=[["dice","With each die"],["clears","At each clear"]],tt=e=>e.mode==="time"?"clears":"dice",Jt=({view:e,value:t,onChoose:o})=>r`<${Y} label="Runs down" options=${tt(e)==="dice"?ha:[...ha].reverse()}
    value=${t} onChoose=${o} />`,qo=({item:e})=>r`<b>${e.light&&r`<${oa} />`}${e.name}</b>`,Xt=({item:e,children:t})=>r`<p class="grow timer">
  <${qo} item=${e} />
  ${e.hidden&&r` <span class="mark mark-hidden">hidden</span>`}
  ${e.last_die&&r` <span class="mark burns-low">last die</span>`}
  ${" "}<small>${e.exact_words}${t}</small>
</p>`,Zt=({item:e,send:t})=>r`<${f} aria-label="End ${e.name}" onClick=${()=>t("end_effect",{effect:e.effect})}>End<//>`,Qt=({view:e})=>e.mode==="pool"&&r`<small>The Tension Pool keeps no time, so these stand still.</small>`,ot=({bind:e,label:t,focus:o,optional:n})=>r`
  <${x} label=${t}><input ref=${o} required maxlength=${O} ...${e("name")} /><//>
  <div class="pairs">
    <${x} label="Lasts">
      <input type="number" inputmode="numeric" required=${!n} placeholder=${n?"As it is":""}
        ...${Ho} ...${e("amount")} />
    <//>
    <${x} label="Unit"><select ...${e("unit")}>${Ul.map(a=>r`<option>${a}</option>`)}</select><//>
  </div>`,nt=({amount:e,unit:t})=>({amount:Number(e),unit:t});var Wl={dice:"Each die takes its own time off.",clears:"The published rule: each clear takes a full pool's time off."};function jl(e){let t=Object.keys(ee).filter(n=>e/ee[n]<=Ho.max),o=t.findLast(n=>e%ee[n]===0)??t[0];return{amount:Math.ceil(e/ee[o]),unit:o}}var _a=(e,{name:t,counts:o,hidden:n,light:a,...s})=>e("add_effect",{effect:ae().slice(0,8),name:t.trim(),counts:o,hidden:n,light:a,...nt(s)});function Hl({item:e,gone:t,close:o,send:n}){let a=e.counts==="dice"?jl(e.minutes_left):{amount:"",unit:"hours"},{values:s,edits:l,bind:i}=A({...e,...a},`effect ${e.effect}`),c=("amount"in l||"unit"in l)&&s.amount!==""?nt(s):{},u=()=>n("edit_effect",{effect:e.effect,name:s.name.trim(),...c});return r`<${E} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?_a(n,s):u())&&o()}>
    <${ot} bind=${i} label="Name" focus=${Ae()} optional=${!t} />
    ${t&&r`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}var ql=({item:e,edit:t,send:o})=>r`<div class="row">
  <${Xt} item=${e}>${!e.hidden&&e.words!==e.exact_words&&`, shown as \u201C${e.words}\u201D`}<//>
  <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
  <${Zt} item=${e} send=${o} />
</div>`;function Gl({view:e,send:t}){let o={name:"",amount:1,unit:"hours",counts:tt(e),hidden:!1,light:!1},{values:n,bind:a,set:s,forget:l}=A(o,"new effect"),i=_s.includes(n.unit);return r`<${E} onSubmit=${async()=>await _a(t,n)&&l()}>
    <${ot} bind=${a} label="New effect" />
    ${!i&&r`<${Jt} view=${e} value=${n.counts} onChoose=${c=>s("counts",c)} />`}
    <small>${Wl[i?"dice":n.counts]}</small>
    <${D} label="A light" hint="It warns on its last die" on=${n.light} onChange=${c=>s("light",c)} />
    <${D} label="Hidden" hint="Players never learn of it" on=${n.hidden} onChange=${c=>s("hidden",c)} />
    <${f} type="submit" class="primary">Start<//>
  <//>`}function Go({view:e,send:t}){let o=me(e.effects,n=>n.effect,"effects");return r`<${v} title="Effects">
    ${o.length===0?r`<p class="muted">Torches, spells and curses run down as time passes.</p>`:r`<ul class="rows">
          ${o.map(n=>r`<li key=${n.key}><${n.editing?Hl:ql} ...${n} send=${t} /></li>`)}
        </ul>`}
    <${Qt} view=${e} />
    <${Gl} view=${e} send=${t} />
  <//>`}var st=-24,at=34,eo=21,Ko=`M-60 ${st}C-60 16-42 ${at}-20 ${at}H20C42 ${at} 60 16 60 ${st}`,Kl=`M-27 0C-27 14-18 ${eo}-9 ${eo}H9C18 ${eo} 27 14 27 0`,Vl=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Yl=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],ga={water:0,boat:0,boat_stones:0,tests:0};function ba({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return r`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}function Vo(e){let{water:t,boat:o,sank:n,overflowed:a,brimming:s}=e??ga;return[{name:"of-water",x:-22,words:s&&!a?"Brimming":"Water",value:a?"Over":Ke(t)},{name:"of-boat",x:22,words:"Boat",value:n?"Sunk":Ke(o)}]}var zl=({name:e,words:t,value:o,x:n})=>r`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function va({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:l}=e??ga,i=Ce(),c=4+(st-4)*t,u=a?at-eo-3:c-15*(1-o),m=l&&!a?Math.max(...e.players.map(d=>d.sunk?0:d.afloat)):n,p=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return r`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${Mt(e)}>
    <clipPath id=${i}><path d="${Ko}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${ba} name="of-water" share=${t} side=${-1} />
    <${ba} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${p}</text>
    <path class="bowls-glass" d=${Ko} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${Vl} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${Kl} />
      ${Yl.slice(0,m).map(([d,$],h)=>r`<ellipse class="bowls-stone tone-${h%3}" cx=${d} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${Ko}h3M-60 ${st}h-3M-19 ${at+2.5}h38" />
    ${s&&[1,-1].map(d=>r`
      <path class="bowls-spill" transform="scale(${d} 1)" d="M54 ${st-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    ${Vo(e).map(zl)}
  </svg>`}var ya=({player:e})=>r`<span class="holdings">
  <span class="pebbles">${ue(e.stones,"stone")}</span>
  ${e.broken&&r` <b>Broken</b>`}
  ${e.glass_empty&&r` <b>Glass empty</b>`}
  ${e.bet!==null&&r` <span>${Ot(e)}</span>`}
</span>`;function wa({game:e}){let{outcome:t}=e.last,o=Ss(e);return r`<div class="result">
    <p>${Ye(e,e.last)}: <b class=${Ve(t)?"passed":"error"}>${Ge[t]}</b></p>
    ${o&&r`<p class="muted">${o}</p>`}
  </div>`}var xa=({game:e})=>r`<div class="ending">
  <p class="ending-words">${vs[e.ending]}</p>
  <p>${ze(e)} ${ue(e.tests,"Test")} in all.</p>
</div>`;function Jl(e){return e.mode!=="overflow"?[e.detail,e.paused?"Paused":G(e.dice)].filter(Boolean).join(" \xB7 "):Vo(e.overflow).map(({words:t,value:o})=>`${t}\xA0${o}`).join(" \xB7 ")}var Re=({view:e})=>r`<div class="dial" data-small-print=${Jl(e)}>
  ${e.mode==="overflow"?r`<${va} game=${e.overflow} />`:r`<${sa} view=${e} />`}
</div>`;function Xl({roll:e}){return e?r`<dd>
    <${Oe} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:r`<dd class="muted">None yet</dd>`}function Yo({view:e}){return r`<section class="card glance" aria-label="The clock">
    <${Re} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${G(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${Xl} roll=${e.last_roll} /></div>
    </dl>
  </section>`}var ka=3;function to(e){let t=e.length-ka;return e.slice(0,ka).join("; ")+(t>0?`; and ${t} more`:"")}function Zl({mode:e,scale:t,where:o,moment:n,date:a,effects:s,expired:l,pending:i}){let c=({name:u,hidden:m})=>m?`${u} (hidden)`:u;return[["Where",o],["When",[e!=="clock"&&a?.words,t&&n].filter(Boolean).join(" \xB7 ")],["Burning",to(s.filter(u=>u.light).map(u=>`${c(u)}, ${u.exact_words}`))],["Running",to(s.filter(u=>!u.light).map(c))],["Ran out",to(l.map(u=>u.name))],["Pending",to(i.map(u=>u.headline||u.cause))||"Nothing"]].filter(([,u])=>u)}function zo({view:e,onClose:t}){let n=As("note")??e.note;return r`<${v} title="Last time" class="last-time" aside=${r`<${f} onClick=${t}>Close<//>`}>
    <div class="last-time-facts">
      ${e.mode!=="overflow"&&r`<${Re} view=${e} />`}
      <dl>${Zl(e).map(([a,s])=>r`<div><dt>${a}</dt> <dd>${s}</dd></div>`)}</dl>
    </div>
    ${n?r`<p class="last-time-note" tabindex="0">${n}${n!==e.note&&r` <small>(not saved yet, on Log)</small>`}</p>`:r`<small>A note that you write on Log shows here next time.</small>`}
  <//>`}var Ql=({game:e})=>r`<section class="card" aria-label="The bets">
  <ul class="rows">
    ${e.players.map(t=>r`<li class="entrant"><p><b>${t.name}</b> <span>${Ot(t)}</span></p></li>`)}
  </ul>
</section>`;function ei({game:e}){return e?e.ended?r`<${xa} game=${e} />`:r`
    ${e.last_round&&r`<p class="nudge"><b>The last round.</b> ${ze(e)}</p>`}
    ${e.last?r`<${wa} game=${e} />`:r`<p class="muted">Tap what a player declares.</p>`}
    <small>${ue(e.tests,"Test")} · ${ue(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:r`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function Jo({view:e}){let{lost:t,trouble:o,tray_wet:n}=e.sensed;return r`<section class="card glance bowls-glance" aria-label="The bowls">
      <${Re} view=${e} />
      <div class="stack"><${ei} game=${e.overflow} /></div>
    </section>
    ${e.overflow?.ended&&e.overflow.variant&&r`<${Ql} game=${e.overflow} />`}
    ${n&&r`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${t&&r`<p class="nudge" role="status"><b>Sensor lost.</b> Play on by eye, and check its cable.</p>`}
    ${o&&r`<p class="nudge" role="status">${o}</p>`}`}function Xo({view:e,resuming:t}){let o=S(),n=S(!1),a=()=>o.current.style.minHeight="";n.current&&!t.on&&(o.current.style.minHeight=`${o.current.getBoundingClientRect().height}px`),n.current=t.on,C(()=>{let i=new AbortController;for(let c of["hashchange","visibilitychange"])addEventListener(c,a,{signal:i.signal});return()=>i.abort()},[]);function s(){n.current=!1,a(),t.stop()}let l=e.mode==="overflow";return r`<div class="glance-room" ref=${o}>
    ${t.on&&r`<${zo} view=${e} onClose=${s} />`}
    ${l?r`<${Jo} view=${e} />`:!t.on&&r`<${Yo} view=${e} />`}
  </div>`}var ti=150;function oi(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function ni(e,t){let[o,n]=b({pages:null,error:""});return C(()=>{let a=!0;async function s(){let c=[await z("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await z(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let l=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(l),o.pages?ti:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var si=({text:e,players:t,secret:o})=>r`<li class=${o?"log-secret":""}>
    ${e}
    ${o&&r`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,Sa=({whose:e,path:t,query:o=""})=>r`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function Zo({view:e}){let[t,o]=b(1),{pages:n,error:a}=ni(e,t),s=S(),l=oi(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return r`<${v} title="Log" aside=${r`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${Sa} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&r`<${Sa} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&r`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&r`<p class="error" role="alert">${a}</p>`}
    ${n&&!l.length&&r`<p class="muted">Nothing has happened yet.</p>`}
    ${l.map(({moment:u,lines:m})=>r`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${m.map(si)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&r`<${f} onClick=${c}>Show earlier<//>`}
      ${!i&&l.length>0&&r`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var ai=Object.entries(je),ri=Array.from({length:ie},(e,t)=>[t,String(t)]),li=e=>He[e].map(t=>[t,Nt(t)]);function Qo({view:e,send:t}){let[o,n]=b(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return r`<${v} title="Mode and scale">
    <${Y} label="Mode" options=${ai} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&r`<${Y} label="Scale" options=${li(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&r`<${Y} label="Set the dice, with no roll" options=${ri} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&r`<${Xe} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}function en({view:e,send:t}){let[o,n]=Mo("note"),a=o??e.note,s=a!==e.note,l=({target:{value:c}})=>n(c===e.note?null:c);return r`<${v} title="For next time">
    <${E} onSubmit=${async()=>await t("set_note",{text:a})&&n(c=>c===a?null:c)}>
      <${x} label="Your note, which players never see">
        <textarea rows="3" ...${k("set_note","text")} value=${a} onInput=${l} />
      <//>
      <div class="row">
        <small class="grow" role="status">${s?"Not saved yet":a&&"Saved"}</small>
        <${f} type="submit" class=${s?"primary":""} disabled=${!s}>Save the note<//>
      </div>
    <//>
  <//>`}var Ca={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},tn={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},ii=[["stone","A stone"],["pour","A pour"]],ci={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},Ta=e=>e==="resolve"||e==="stamina",Ea=({kind:e,grams:t})=>`The sensor felt ${ci[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function on(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},l){return l==="resolve"?!o&&!n:l==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:l==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var Aa=(e,t,o)=>e.glass_empty&&Ta(t)&&Ve(o),Oa=(e,t)=>e&&(e.kind==="overflow"||e.kind==="removed"==(t==="reclaim"));function Ma(e,t,o,n){let a=Oa(n,o)?n.outcome:null;return a&&Aa(t,o,a)?"exhausted":e.overflowed&&o==="stamina"&&!t.glass_empty?"overflowed":a}function Na(e,{player:t},o,n,a){let s={player:t,outcome:n,grams:Oa(a,o)&&a.grams||null};return Ta(o)?e("overflow_test",{...s,using:o}):e(o==="resist"?"resist":"reclaim_stone",s)}function ui({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,l=At(e,e.declared.player),i=gs[s].filter(p=>!Aa(l,s,p)),c=Ma(e,l,s,t),u=n==="connected"?"The sensor is waiting.":"How did it go?",m=S();return C(()=>m.current.closest("section").scrollIntoView({block:"nearest"}),[]),r`<${v} class="throw" title=${Ye(e,e.declared)}
    aside=${r`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${m} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?Ea(t):u}
    </p>
    <div class="pairs outcomes">
      ${i.map(p=>r`<${f} class=${p===c?"primary":Ve(p)?"passed":""}
        onClick=${()=>Na(a,l,s,p,t)}>
        ${p===c&&"Confirm: "}${Ge[p]}
      <//>`)}
    </div>
  <//>`}function mi({game:e,suggestion:t,send:o}){let[n,a]=b(null),s=t.kind==="removed"?"removed":n??tn[t.using]??"pour",l=(...c)=>(a(null),o(...c)),i=Object.keys(tn).filter(c=>tn[c]===s).flatMap(c=>e.players.filter(u=>on(e,u,c)).map(u=>({player:u,move:c})));return r`<${v} class="throw" title="${Ge[s==="pour"&&e.overflowed?"overflowed":t.outcome]}?"
    aside=${r`<${f} onClick=${()=>l("ignore_weight")}>Ignore<//>`}>
    <p role="status">${Ea(t)} ${i.length?"Whose was it?":"Nobody can make that move."}</p>
    ${s!=="removed"&&r`<${Y} label="It was" options=${ii} value=${s} onChoose=${a} />`}
    <div class="pairs outcomes">
      ${i.map(({player:c,move:u})=>r`<${f} class="primary"
        onClick=${()=>Na(l,c,u,Ma(e,c,u,t),t)}>
        ${Ye(e,{player:c.player,move:u})}
      <//>`)}
    </div>
  <//>`}function di({game:e,player:t,send:o}){let{name:n}=t,a=(s,l)=>r`<${f} class=${l} aria-label="${n}: ${Ca[s]}"
    disabled=${!on(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${Ca[s]}<//>`;return r`<li class="entrant">
    <p><b>${n}</b> <${ya} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>on(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function pi({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return r`<${v} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>r`<${di} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&r`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>r`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${R} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function nn({view:{overflow:e,sensed:t,news:o},send:n}){let a=S(null);async function s(l,i){a.current!==o.beat&&(a.current=o.beat,await n(l,i),a.current=null)}return e.declared?r`<${ui} game=${e} sensed=${t} send=${s} />`:r`${t.suggestion&&r`<${mi} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${pi} game=${e} send=${n} />`}var $i=k("start_overflow","players").max,sn={players:3,stones:6,bet:4};function Ra(){let e=oe("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=k("Bowls",n).max,o=Object.keys(Et.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function an({view:{overflow:e},send:t}){let o=oe("deal"),n=e?.players.map(({name:$,dealt:h,bet:g})=>({name:$,dealt:h,lastBet:g})),[a,s]=se("Overflow's players",null),l=a??n??Array.from({length:o?.players??sn.players},()=>({})),i=l.map($=>{let h=$.stones??o?.stones??$.dealt??sn.stones;return{name:$.name??"",stones:h,bet:$.bet??Math.min($.lastBet??sn.bet,h||1)}}),[c,u]=se("Overflow's variant",e?.variant??!1),m=($,h)=>({value:i[$][h],onInput:({target:{value:g}})=>s(y=>(y??l).map((w,_)=>_===$?{...w,[h]:g}:w))});async function p(){let $=i.map(({name:h,stones:g,bet:y},w)=>({player:`p${w+1}`,name:h.trim()||`Player ${w+1}`,stones:Number(g),bet:c?Number(y):null}));await t("start_overflow",{players:$,bowls:Ra()})&&ne("deal",null)}let d=($,h,g,y)=>r`<${x} class="figure" label=${g}>
    <input type="number" inputmode="numeric" required ...${k("Entrant",h)} ...${y}
      aria-label="${g} of player ${$+1}" ...${m($,h)} />
  <//>`;return r`<${v} title=${e?"Play again":"Start a game"}>
    <${E} onSubmit=${p}>
      ${i.map(($,h)=>r`<div class="row fields">
        <${x} label="Player ${h+1}"><input maxlength=${O} placeholder="Name" autocomplete="off" ...${m(h,"name")} /><//>
        ${d(h,"stones","Stones")}${c&&d(h,"bet","Bet",{max:i[h].stones})}
        <${f} aria-label="Remove player ${h+1}" disabled=${i.length===1}
          onClick=${()=>s(l.filter((g,y)=>y!==h))}>×<//>
      </div>`)}
      <${D} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${c} onChange=${u} />
      <div class="row even">
        <${f} disabled=${i.length===$i} onClick=${()=>s([...l,{stones:l.at(-1).stones,dealt:l.at(-1).dealt}])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${Ra()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var fi=5,hi=12,_i=()=>r`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function Le({count:e,kind:t="total",label:o}){let n=e>fi;return r`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},_i):r`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function La({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return r`<span class="counter-boxes ${n>hi?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,l)=>r`<i class="counter-box ${l<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var bi={party:"The party's plot",antagonist:"An antagonist's bar"},Pa="Hide its size from players";function gi({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,l]=b(1),i=[bi[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return r`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${La} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&r`<div class="row even">
      <${H} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${H} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&r`<${H} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${W} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${x} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>l(Number(c.value))}>
          ${[0,...Kt(k("roll_fortune","dice").max)].map(c=>r`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${B} of=${n} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[K("name","Name",a),P("marked","Marked",e.marked,k("edit_bar","marked")),P("size","Boxes",e.size,k("edit_bar","size")),Z("size_hidden",Pa,e.size_hidden)]}>
        <${R} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function Ia({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=Vt(e,"fortune");return r`<ul class="rows">
      ${o.map(s=>r`<${gi} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${Yt} latest=${a} />`}var Ba=({send:e})=>r`<${W} title="New plot or antagonist's bar">
  <${B} submit="Add the bar"
    onSave=${t=>e("add_bar",{bar:be(),...t})}
    fields=${[K("name","Bar's name"),te("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),P("size","Boxes",6,k("add_bar","size")),Z("size_hidden",Pa)]} />
<//>`;var Fa=({send:e,answers:t,onSent:o,children:n})=>r`<${B} of=${t} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:ae(),answers:t,...a});return s&&o?.(),s}}
  fields=${[K("text","The break, broadly","",k("offer_break","text")),P("price","Price",1,k("offer_break","price")),P("bonus_dice","Bonus dice",0,k("offer_break","bonus_dice"))]}>${n}<//>`;function vi({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:l,send:i}){let c=X(l,e),u=m=>async()=>(o||await i("drop_ask",{character:e||null,withdrawn:m}))&&s();return r`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${Fa} send=${i} answers=${e} onSent=${s}>
      <${f} onClick=${u(!1)}>${o?"Close":"Turn down"}<//>
      ${!o&&r`<${f} onClick=${u(!0)}>Withdrawn<//>`}
    <//>
  </div>`}function Da({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,l=me(Object.entries(o),([i])=>i,"requests");return r`
    ${l.map(i=>r`<${vi} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>r`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${Oo(u.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${f} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&r`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${Oo(s)}<//>`}`}var Ua=({view:e,send:t})=>r`<${W} title="Lucky break">
  <${Fa} send=${t} />
  <${B} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[te("character","Or, who asks",[["","The party"],...Gt(e).map(o=>[o.character,o.name])]),K("text","For what","",{wide:!1,required:!1,...k("ask_break","text")})]} />
<//>`;function Wa({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:l,extra:i,...c}){let u=[...e.activities.filter(p=>c[`do ${p}`]),...i?[i]:[]];if(!u.length)return void N("Tick at least one activity.");let m=o.map(p=>p.bar).filter(p=>c[`bar ${p}`]);return t("take_interlude",{safe:a,coin:s,earn_back:l,activities:u,advance:m})}return r`<${W} title="Interlude">
    <${B} submit="Take it for 1" onSave=${n} fields=${[Z("safe","There is shelter for several hours",!0),Z("coin","Coin buys more activities"),...o.map(a=>Z(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&Z("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>Z(`do ${a}`,`On offer: ${a}`,!0)),K("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function ja({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(l,i,c){function u({target:m}){t("pick_activity",{...c,activity:m.value}),m.value=i}return r`<${x} label=${l}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(m=>r`<option value=${m}>${m}</option>`)}
      </select>
    <//>`}return r`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${Gt(e).map(({character:l,name:i})=>{let{activity:c,for_coin:u=[]}=a[l]??{};return r`<div key=${l} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:l})}
          ${n&&c&&s(`${i} buys another`,"",{character:l,coin:!0})}
        </div>
        ${u.length>0&&r`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var Ha=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>r`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${H} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),qa=({view:{party:{artefacts:e}},send:t})=>r`<${W} title="Artefacts">
  <${B} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:be(),...o})}
    fields=${[K("name","Artefact's name"),P("most","Most charges",3,k("add_artefact","most")),P("charges","Charges now","",k("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>r`<${R} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function rn(e){let{view:{party:t},send:o}=e;return r`<${v} title="Party Tension" class="economy"
    aside=${r`<${Le} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>r`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${Da} ...${e} />
    ${t.interlude&&r`<${ja} ...${e} />`}
    <${Ia} ...${e} />
    <${Ha} ...${e} />
    <div>
      <${Ua} ...${e} />
      ${!t.interlude&&r`<${Wa} ...${e} />`}
      <${Ba} ...${e} />
      <${qa} ...${e} />
      <${W} title="Gain for another reason">
        <${B} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[K("reason","Reason","",{...k("gain_tension","reason"),required:!1}),P("amount","Tension gained",1,k("gain_tension","amount"))]} />
      <//>
      <${W} title="Count, reasons and activities">
        <${B} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[Wo("reasons","Reasons, one a line",t.reasons),Wo("activities","Usual activities, one a line",t.activities),P("tension","The party has",t.tension,k("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var yi=k("pass_time","minutes").max;function wi({held:e,send:t}){let{values:o,bind:n}=A({count:2}),a=Number(o.count),s=l=>i=>i.target.form.reportValidity()&&t(l,{count:a});return r`<${E} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${x} label="How many dice">
      <input type="number" inputmode="numeric" required ...${k("add","count")} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${G(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${G(a)} and roll">and roll<//>
  <//>`}function xi(e,t){let o=kt[t],n=Math.ceil(e%(ie*o)/o);return[e>=ie*o&&"one roll",n>0&&G(n)].filter(Boolean).join(", ")}function ki({scale:e,held:t,send:o}){let{values:n,bind:a}=A({amount:30,unit:"minutes"}),s=ee[n.unit],l=n.amount*s;return r`<${E} class="row fields" onSubmit=${()=>o("pass_time",{minutes:l})}>
    <${x} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(yi/s)} ...${a("amount")} />
    <//>
    <${x} label="Counted in">
      <select ...${a("unit")}>${Object.keys(ee).map(i=>r`<option>${i}</option>`)}</select>
    <//>
    <${de} type="submit" disabled=${t} caption=${xi(l,e)}>Pass<//>
  <//>`}function Si({scale:e,held:t,send:o}){let{values:n,bind:a}=A({count:3}),s=Number(n.count);return r`<${E} class="row fields" onSubmit=${()=>o("pass_days",{count:s})}>
    <${x} label="How many days">
      <input type="number" inputmode="numeric" required ...${k("pass_days","count")} ...${a("count")} />
    <//>
    <${de} type="submit" disabled=${t} caption=${e==="days"?G(s):`${F(s,"roll")}, one a day`}>
      Pass ${F(s,"day")}
    <//>
  <//>`}function ln({view:e,send:t}){let{scale:o}=e,n=e.paused||!!e.awaiting,a={scale:o,held:n,send:t};return r`<${v} title="Time passes" class="scene" aside=${e.mode==="clock"&&r`<small>${e.moment}</small>`}>
    ${o&&r`<div class="row taps">
      ${o==="daily"&&r`<${de} disabled=${n} caption=${G(ie-e.dice)} onClick=${()=>t("until_dawn")}>Until Dawn<//>`}
      ${fs[o].map(({name:s,minutes:l,cost:i})=>r`<${de} key=${s} disabled=${n} caption=${i}
          onClick=${()=>t("pass_time",{minutes:l})}>${s}<//>`)}
    </div>`}
    <div hidden=${!hs.includes(o)}><${Si} ...${a} /></div>
    <div hidden=${e.mode!=="time"}><${ki} ...${a} /></div>
    <${wi} ...${a} />
  <//>`}function Ci(e){let t=[...e.trim().replace(/\s+/g," ")],o=t.slice(0,Eo).join("");return t.length<=Eo?o:`${o.replace(/ [^ ]*$/,"").replace(/[,;:.]+$/,"")}\u2026`}var cn=({headline:e,text:t})=>e===Ci(t)?"":e;var Ga=20,Va=({headline:e,cause:t,when:o})=>e||`${t}, ${o}`,Ka=({roll:e,cause:t,when:o})=>JSON.stringify([e.faces,t,o]);function Ti(e,t){let[o]=se(`Complication ${e.id}, last seen`,{item:e}),n=S(!1);return n.current=!t&&Ka(e)===Ka(o.item)&&(n.current||e.text===o.item.text),n.current&&(o.item=e),n.current}function Ei({item:e,gone:t,close:o,send:n}){let a=Ti(e,t),{values:s,bind:l}=A({text:e.text,headline:cn(e)},`Complication ${e.id}`);return r`<${E} onSubmit=${async()=>await n("edit_complication",{id:e.id,...s})&&o()}>
    <${x} label="Headline">
      <input placeholder="The opening words" ...${k("edit_complication","headline")} ...${l("headline")} />
    <//>
    <${x} label="What goes wrong">
      <textarea ref=${Ae()} rows="4" ...${k("edit_complication","text")} ...${l("text")} />
    <//>
    ${t&&r`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    ${!t&&!a&&r`<p class="error">The one you were editing is no longer pending. Cancel, to see the hit that has its place.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${!a}>Save<//>
    </div>
  <//>`}function Ai({item:e,others:t,send:o}){let[n,a]=b(null),s=t.find(({id:l})=>l===n)??t[0];return r`<div class="row fields">
    <${x} label="Merge with">
      <select value=${s.id} onChange=${l=>a(Number(l.target.value))}>
        ${t.map(l=>r`<option value=${l.id}>${Va(l)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function Oi({item:e,edit:t,view:o,send:n}){let[a,s]=b(!1),{id:l}=e,i=o.pending.filter(c=>c.id!==l);return r`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:l})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:l,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&r`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} onClick=${()=>n("draw_again",{id:l})}>Draw again<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:l})}>Dismiss<//>
      </div>
      ${i.length>0&&r`<${Ai} item=${e} others=${i} send=${n} />`}
      <p class="row"><${Oe} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}var Ya=({item:e,blank:t})=>r`<p class="trouble">
  ${cn(e)&&r`<b class="headline">${e.headline}</b> `}
  ${e.text||r`<span class="muted">${t}</span>`}
</p>`,Mi=({item:e})=>r`<p class="cause">${e.tier&&r`<b class="tier">${e.tier}</b> `}<small>${e.cause} · ${e.when}</small></p>`,Ni=({item:e})=>r`<div class="revealed" role="group" aria-label="Last revealed">
  <small>Last revealed</small>
  <${Ya} item=${e} blank="It had no text." />
</div>`,Ri=({item:e,send:t})=>r`<div class="row fields dismissed">
  <small class="grow">Dismissed: ${Va(e)}</small>
  <${f} onClick=${()=>t("bring_back")}>Bring back<//>
</div>`;function Li(e){let{item:t,editing:o}=e;return r`<li class="complication stack ${t.overdue?"overdue":""}">
    ${!o&&r`<${Ya} item=${t} blank="Nothing drawn. Make one up." />`}
    <${Mi} item=${t} />
    ${t.overdue&&r`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?Ei:Oi} ...${e} />
  </li>`}function oo({view:e,send:t}){let o=me(e.pending,c=>c.id,"Complications"),[n,a]=b(Ga),s=e.pending.length,l=e.last_revealed&&r`<${Ni} item=${e.last_revealed} />`,i=e.kept_news.some(({news:c})=>c.kind==="reveal");return r`<${v} class="pending" title="Complications"
    aside=${r`<span role="status">${s>0&&r`<b class="badge">${s} pending</b>`}</span>`}>
    ${i&&l}
    ${o.length===0?r`<p class="muted">None pending.${!l&&" When a roll shows a 1, it waits here until you reveal it."}</p>`:r`<ul class="rows">
          ${o.filter((c,u)=>u<n||c.editing).map(c=>r`<${Li} ...${c} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&r`<${f} onClick=${()=>a(n+Ga)}>Show more<//>`}
    ${e.dismissed&&r`<${Ri} item=${e.dismissed} send=${t} />`}
    ${!i&&l}
  <//>`}var ge="/api/gm/tables",ve=e=>`${ge}/${encodeURIComponent(e)}`;function no(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}function Pe(){let[e,t]=b(0),[o,n]=b(),a=S(Promise.resolve());function s(l){return t(i=>i+1),a.current=a.current.then(()=>(n(),l())).catch(i=>n(i.message)).then(()=>t(i=>i-1)),a.current}return{busy:e>0,problem:o,run:s}}var Ie=({text:e})=>e&&r`<p class="error" role="alert">${e}</p>`,so=({warnings:e})=>e.length>0&&r`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>r`<li>${t}</li>`)}
  </ul>`;function ao({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,l=(i,c,u)=>{let m=u<0||u>=a;return r`<button type="button" class="button" aria-label=${i} aria-disabled=${m}
      onClick=${()=>m||n(u)}>${c}</button>`};return r`<div class="tables-pager">
    ${l("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>r`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${l("Later rows","\u203A",o+1)}
  </div>`}function Be(e){let t=S(null);return C(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function za(e,t){let[o,n]=b(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=S();return a.current=o,C(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var rt={...Object.fromEntries([...He.clock].reverse().map(e=>[e,`${Nt(e)} clock`])),pool:je.pool,...Object.fromEntries(He.time.map(e=>[e,`${je.time}, ${e}`]))},ro=e=>e.scale??(e.mode==="pool"?"pool":null);function un({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let l=a&&r`<span class="error">Its table was deleted. Choose another.</span>`;return r`<${x} label=${e} hint=${l}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&r`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>r`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}var Ja=e=>r`<${x} label="Tied to">
  <select ...${e}>
    <option value="">Any clock</option>
    ${Object.entries(rt).map(([t,o])=>r`<option value=${t}>${o}</option>`)}
  </select>
<//>`;function Pi({name:e,place:t,title:o,send:n}){let a=S();function s(){let[i,c]=[...a.current.querySelectorAll("select")].map(u=>u.value||null);return n("save_place",{name:e,table:i,scale:c})}let l=async({target:i})=>await s()||(i.value=t.scale??"");return r`<li>
    <div class="row fields" role="group" aria-label=${e} ref=${a}>
      <${un} label=${e} title=${o} table=${t.table} onChoose=${s} />
      <${Ja} value=${t.scale??""} onChange=${l} />
      <${R} label="✕" aria-label=${`Remove ${e}`} question=${`Remove the place ${e}?`}
        yes="Remove" onConfirm=${()=>n("remove_place",{name:e})} />
    </div>
  </li>`}function Ii({view:e,send:t,title:o}){let n=A({name:"",table:e.library[0].table,scale:ro(e)??""},"new place");async function a(){let{table:s,scale:l}=n.values,i=n.values.name.trim();if(Object.hasOwn(e.places,i))return N(`${i} is a place already. Choose another name.`);await t("save_place",{name:i,table:s||null,scale:l||null})&&n.forget()}return r`<${E} aria-label="Add a place" onSubmit=${a}>
    <${x} label="New place"><input required maxlength=${O} ...${n.bind("name")} /><//>
    <div class="pairs">
      <${un} label="Its table" title=${o} table=${n.values.table} onChoose=${s=>n.set("table",s??"")} />
      <${Ja} ...${n.bind("scale")} />
    </div>
    <button class="button">Add place</button>
  <//>`}function Bi(e,t){return t.has(e)?r`A hit now draws from <b>${t.get(e)}</b>.`:e?r`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function mn({view:e,send:t}){let o=no(e.library),n=Object.entries(e.places),a=Object.entries({...qe,...e.places}).filter(([,l])=>!l.scale||l.scale===ro(e));async function s({target:l}){await t("set_place",{name:l.value||null})||(l.value=e.place??"")}return r`<${v} title="Places">
      <${x} label="Where the party is">
        <select value=${e.place??""} onChange=${s}>
          <option value="">No named place</option>
          ${a.map(([l])=>r`<option key=${l} value=${l}>${l}</option>`)}
        </select>
      <//>
      <p role="status">${Bi(e.table,o)}</p>
      ${n.length>0&&r`<ul class="rows">
        ${n.map(([l,i])=>r`<${Pi} key=${l} ...${{name:l,place:i,title:o,send:t}} />`)}
      </ul>`}
      <${Ii} view=${e} send=${t} title=${o} />
    <//>
    <${v} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(rt).map(([l,i])=>r`<${un} label=${i} title=${o}
          table=${e.scale_tables[l]} onChoose=${c=>t("choose_table",{scale:l,table:c})} />`)}
      </div>
    <//>`}var Fe=340,Fi=190,Di=26;function Xa({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Fe-20)/(2*n),Fi/a),l=$=>Fe/2+$*s,i=$=>8+(a-$)*s,c=($,h,g)=>{let y=w=>$.map((_,T)=>`${l(w*_)},${i(g+h*T/($.length-1))}`);return[...y(-1).reverse(),...y(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),m=c(e.boat,e.boat_height,e.boat_bottom),p=o?"afloat":e.swamped?"under water":"on the bottom",d=i(0)+14;return r`<svg class="plan-drawing" viewBox="0 0 ${Fe} ${d+Di-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${p}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${Fe} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${Fe}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${m} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${l(-n)} ${i(t)}H${l(n)}" />
    <path class="plan-rule" d="M${l(-n)} ${d-4}v8m0-4H${l(n)}m0-4v8" />
    <text x="10" y=${d+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Fe-10} y=${d+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var Ui=[["metric","Metric"],["inches","Inches"]],Wi={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},dn={...ws,stones:"",units:"metric"};function ji(){let e=oe("planner");return Object.fromEntries(Object.entries(dn).map(([t,o])=>[t,e?.[t]??o]))}var Za=e=>({...e,players:Number(e.players||dn.players),resolve:Number(e.resolve||dn.resolve),stones:e.stones===""?null:Number(e.stones)});function Hi({values:e,set:t}){let o=l=>({value:e[l],onInput:({target:i})=>t({[l]:i.value})}),n=(l,i,c)=>r`<${x} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${Wi[e.units][l]}
      ...${c} ...${o(l)} />
  <//>`,a=(l,i,{min:c,max:u},m)=>n(l,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:m}),s=(l,i)=>r`<${x} label=${i}>
    <select ...${o(l)}>${ys.map(c=>r`<option>${c}</option>`)}</select>
  <//>`;return r`
    <${Y} label="Units" options=${Ui} value=${e.units} onChoose=${l=>t({units:l})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",{min:1,...k("start_overflow","players")})}
          ${a("stones","Stones each",k("Entrant","stones"),"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",{min:0,max:100})}
        </div>
        <${D} label="Salt water" on=${e.salt} onChange=${l=>t({salt:l})} />
        <${D} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${l=>t({aground_sinks:l})} />
      </div>
    </details>`}function pn({view:e,send:t}){let[o,n]=b(ji),[a,s]=b({}),l=S();C(()=>{ne("planner",o)},[o]);async function i(h){n(l.current=h);let g=await J("/api/gm/overflow/plan",Za(h)).then(y=>({plan:y,asked:h}),({message:y})=>({error:y}));l.current===h&&s(g)}let{plan:c,error:u,asked:m}=a,p=m!==o;function d(){let{fill:h,stone:g,pour:y,salt:w}=c.change;return i({...o,fill:h,stone:g,pour:y,salt:w,stones:"",glass:""})}async function $(){let h=ne("bowls",c.bowls);ne("deal",{players:Za(m).players,stones:c.stones_each}),e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&N("The gauges now count against these bowls."):N(h?"The next game will use these bowls and stones.":"This browser stores nothing. Start the game, then press again.")}return r`<${v} title="Planner">
    <${E} onSubmit=${()=>i(o)}>
      <${Hi} values=${o} set=${h=>n(g=>({...g,...h}))} />
      <${f} type="submit" class=${p?"primary":""}>Work it out<//>
    <//>
    ${u&&r`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&r`${p&&r`<p class="muted">This is the plan from before your changes.</p>`}
        <${Xa} plan=${c} />
        <dl>${c.facts.map(([h,g])=>r`<div><dt>${h}</dt><dd>${g}</dd></div>`)}</dl>
        ${c.advice.map(h=>r`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${c.change&&r`<${f} disabled=${p} onClick=${d}>Try the advice<//>`}
          ${c.bowls&&r`<${f} class="primary" disabled=${p} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var qi={dice:"die",minutes:"minute",hours:"hour",days:"day",weeks:"week"},Gi={name:"",amount:1,unit:"hours",light:!1};function Qa({item:e,gone:t,close:o,send:n}){let{values:a,bind:s,set:l}=A(e,`preset ${e.preset}`),i=()=>({preset:e.preset,name:a.name.trim(),light:a.light,...nt(a)}),c=async()=>await n("remove_preset",{preset:e.preset})&&o();return r`<${E} aria-label=${e.name?`Edit the preset ${e.name}`:"New preset"}
    onSubmit=${async()=>await n("save_preset",i())&&o()}>
    <${ot} bind=${s} label="Preset's name" focus=${Ae()} />
    <${D} label="A light" on=${a.light} onChange=${u=>l("light",u)} />
    <div class="row even">
      ${!t&&r`<${f} class="danger" onClick=${c}>Remove<//>`}
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}var Ki=({item:e,edit:t})=>r`<div class="row">
  <p class="grow"><${qo} item=${e} /> <small>${F(e.amount,qi[e.unit],e.unit)}</small></p>
  <${f} aria-label="Edit the preset ${e.name}" onClick=${t}>Edit<//>
</div>`;function $n({view:e,send:t}){let o=Object.entries(e.presets).map(([i,c])=>({preset:i,...c})),n=me(o,i=>i.preset,"presets"),[a,s]=se("new preset",null),l=()=>s({...Gi,preset:`p${ae().slice(0,8)}`});return r`<${v} title="Presets">
    <small>Each starts in one tap on Play. The first heads the box's scene list.</small>
    ${n.length>0&&r`<ul class="rows">
      ${n.map(i=>r`<li key=${i.key}><${i.editing?Qa:Ki} ...${i} send=${t} /></li>`)}
    </ul>`}
    ${a?r`<${Qa} item=${a} gone close=${()=>s(null)} send=${t} />`:r`<${f} onClick=${l}>Add a preset<//>`}
  <//>`}var Vi=3,fn=e=>k("spend_points",e),hn=e=>r`<span class="captioned"><${Le} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function Yi({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,l=Object.keys(e.special).filter(p=>e.special[p]).map(p=>[p,p]),i=t.map(p=>[p.group,p.name]),{least_per_move:c,most_per_move:u}=o,m=p=>d=>n(p,{character:s,...d});return r`<${W} title="More for ${e.name}">
    <${B} of=${s} submit="Ready these" onSave=${m("ready_points")} fields=${[P("amount","Points to ready",c,{min:c,max:u}),i.length&&te("group","Into",[["","Their own pool"],...i]),K("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${B} of=${s} submit="Spend these" onSave=${p=>a({character:s,...p})} fields=${[P("own","Own points",0,fn("own"),{wide:!0}),...i.length?[P("shared","Group points",0,fn("shared")),te("group","From",i)]:[],...l.length?[P("special","Specialised points",0,fn("special")),te("purpose","For",[["","No purpose"],...l])]:[],Z("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${B} of=${s} submit="Award experience" onSave=${m("award_experience")}
      fields=${[P("amount","Experience earned",1,k("award_experience","amount"))]} />
    <${B} of=${s} submit="Ready experience" onSave=${m("ready_experience")} fields=${[K("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),P("amount","Experience to ready",1,k("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([p,d])=>r`<${B} of=${s} key=${p} submit="Spend on ${p}"
        fields=${[P("amount",`${p}: ${d} readied`,d,{min:1,max:d})]}
        onSave=${({amount:$})=>m("spend_experience")({aspect:p,amount:$})} />`)}
  <//>`}function er({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:l,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter($=>$.members.includes(a)),m=Object.entries(e.special).filter(([,$])=>$),p=($,h)=>r`<${H} of=${s} label=${$} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...h})} />`,d=($,h)=>r`<${H} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...h})} />`;return r`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&r`<small>Hidden from players</small>`}</h3>
      <${hn} kind="total" label="Total" count=${e.points} />
      <${hn} kind="ready" label="Ready" count=${e.ready} />
      ${m.map(([$,h])=>r`<${hn} kind="ready" label=${$} count=${h} />`)}
    </div>
    ${l>0&&r`<div class="row">
      ${p("Ready")}
      ${u.map($=>p(`Ready in ${$.name}`,{group:$.group}))}
      ${m.map(([$])=>p(`Ready for ${$}`,{purpose:$}))}
      ${Kt(Math.min(e.ready,i.spend_cap,Vi)).map($=>d(`Spend ${$}`,{own:$}))}
      ${m.map(([$])=>d(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${Yi} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var zi=Ct.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function Ji({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,l=X(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter($=>$!==t),m=u.filter($=>!c[$]),p=($,h)=>n("consent",{group:s,character:$,spender:t,given:h,amount:i}),d=$=>n("ask_consent",{group:s,character:t,amount:$});return r`<div class="stack waiting" role="group" aria-label="${l}'s request">
    <div class="row">
      <b class="grow">${l} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&r`<${H} of=${l} label="One more" onClick=${()=>d(i+1)} />`}
      <${H} of=${l} label="Withdraw" onClick=${()=>d(0)} />
    </div>
    ${u.map($=>r`<div class="row">
        <span class="grow">${X(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,g])=>r`<${H} of=${X(o,$)} label=${h}
            aria-pressed=${c[$]===g} onClick=${()=>p($,g)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&r`<${H} of=${l} label="All agree" disabled=${!m.length}
        onClick=${()=>m.forEach($=>p($,!0))} />`}
      <${H} of=${l} label="Spend ${i} from ${e.name}" class="primary" disabled=${m.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function tr({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return r`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(l=>X(t,l)).join(", ")} · for the ${e.lasts}</small></h3>
      <${Le} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(l=>e.ready&&!e.asks[l]).map(l=>r`<${H} of=${s} label="${X(t,l)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:l})} />`)}
    </div>
    ${Object.keys(e.asks).map(l=>r`<${Ji} key=${l} pool=${e} spender=${l} view=${t} send=${o} spend=${n} />`)}
    <${W} title="More for ${s}">
      <${R} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function or({view:e,send:t}){function o({name:n,lasts:a,...s}){let l=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return l.length?t("add_group_pool",{group:be(),name:n,lasts:a,members:l}):void N("Tick at least one member.")}return r`<${W} title="New group pool">
    <${B} submit="Open the pool" onSave=${o} fields=${[K("name","Pool's name","",{wide:!1}),te("lasts","Lasts for",zi),...e.characters.map(n=>Z(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var Xi=Ct.filter(e=>e!=="conflict"),Zi={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function _n({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=Vt(e,"spend");async function l(c){let u=await t("spend_points",c),m=u?.rolls[0];if(m&&!e.characters.find(p=>p.character===c.character).shown){let p=m.faces.reduce((d,$)=>d+$);s({roll:m,text:`${X(e,c.character)}, unseen: +${p}`})}return u}let i={view:e,send:t,spend:l};return r`<${v} title="Ready Pools" class="economy" aside=${o>0&&r`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?r`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${R} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:r`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&r`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>r`<${er} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>r`<${tr} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${Yt} latest=${a} />
    <div>
      <${or} view=${e} send=${t} />
      <${W} title="End a scene, subplot or adventure">
        <div class="row even">
          ${Xi.map(c=>r`<${R} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${W} title="Limits">
        <${B} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${Object.entries(Zi).map(([c,u])=>P(c,u,n[c],k("configure_ready_pools",c)))} />
      <//>
    </div>
  <//>`}var nr=Object.keys(To),Qi={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","A sixth die clears the pool: all six are rolled, and it empties.","Our house rule: Clear does the same with fewer dice, to end a stretch early."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch. The last three Watches' names are ours too."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off an effect. Our house rule: one may count dice instead, and each die takes its own time off.","Our house rules: both roll in the open. A change to a larger scale clears too, and no change of scale moves the day or the hour."]};function bn(){return r`<${v} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${nr.map(e=>r`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${nr.map(e=>r`<td>${To[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(Qi).map(([e,t],o)=>r`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>r`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var lo=30,ec=3,tc=12,[oc,gn,lt,it,nc,vn]=[340,190,38,334,34,170];function sc(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,l)=>(a+l)*n)}function sr({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function ar({points:e,marks:t,empty:o,stale:n}){if(!e.length)return r`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),l=e.filter(([_])=>_>=a-lo),i=l.map(([,_])=>_),[c,u]=[Math.min(...i),Math.max(...i)],m=Math.max(u-c,tc)*.56,[p,d]=[(c+u)/2-m,(c+u)/2+m],$=_=>Math.max(lt,it-(a-_)/lo*(it-lt)),h=_=>vn-(_-p)/(d-p)*(vn-nc),g=l.map(([_,T],U)=>`${U&&_-l[U-1][0]<ec?"L":"M"}${$(_).toFixed(1)} ${h(T).toFixed(1)}`),y=t.filter(_=>_.end_s>=a-lo),w=[`The weight is ${s.toFixed(0)} g`,...y.map(sr)].join("; ");return r`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${oc} ${gn}" role="img" aria-label=${w}>
    ${sc(p,d).map(_=>r`<path class="grid" d="M${lt} ${h(_)}H${it}" />
        <text x=${lt-4} y=${h(_)+3} text-anchor="end">${_} g</text>`)}
    ${y.map(_=>{let[T,U]=[$(_.start_s),12+t.indexOf(_)%2*13];return r`<g class="mark ${_.kind}">
        <rect x=${T} y=${U+4} width=${Math.max($(_.end_s)-T,2)} height=${vn-U-4} />
        <text x=${Math.min(T,it-38)} y=${U} text-anchor="middle">${sr(_)}</text>
      </g>`})}
    <path class="weight" d=${g.join("")} />
    <text x=${lt} y=${gn-6}>${lo} s ago</text>
    <text x=${it} y=${gn-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var yn="/api/gm/traces";function rr({recording:e,note:t,send:o}){let[n,a]=b(null);C(()=>{z(yn).then(a,()=>{})},[e]);let s=i=>_e(`${yn}/${i}`).then(a,c=>N(c.message)),l=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return r`<${D} label="Record a trace" hint=${l} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&r`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&r`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>r`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${yn}/${i}" download aria-label="Download ${i}">Download</a>
          <${R} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var ac={off:"Off",searching:"Searching",connected:"Connected"},lr={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},rc={points:[],marks:[],diagnostic:{}},lc=.5;function ic(e){let[t,o]=b(rc);return C(()=>{let n=null,a=!1,s=({since_s:c,points:u,...m})=>o(p=>{let d=u[0]?.[0]??1/0,$=c===null?[]:p.points.filter(([h])=>h>=c&&h<d);return{...m,points:[...$,...u]}});function l(){a&&!document.hidden?n??=Bt("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,l()});return i.observe(e.current),document.addEventListener("visibilitychange",l),()=>{i.disconnect(),document.removeEventListener("visibilitychange",l),n?.close()}},[]),t}function cc({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>lc?"may miss small stones":"quiet",l=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:l,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return r`<dl class="sensor-facts">
    ${Object.entries(u).map(([m,[p,d]])=>r`<div><dt>${m}</dt><dd>${p}${d&&r`<small>${d}</small>`}</dd></div>`)}
  </dl>`}function uc({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=A({grams:500});if(!e)return r`<${E} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${x} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${k("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:l}=e,i=c=>()=>o("calibrate",{action:c});return r`<div class="sensor-guide stack">
    ${lr[s]&&r`<small>Calibration, step ${lr[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${l}</p>
    <div class="row even">
      ${s!=="done"&&r`<${f} onClick=${i("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function wn({view:{sensed:e},send:t}){let o=S(),{points:n,marks:a,diagnostic:s}=ic(o),l=e.link==="connected",i=r`<span class="sensor-link ${e.link}">${ac[e.link]}</span>`,c=l&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return r`<${v} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&r`<p class="muted">${s.why}</p>`}
      ${e.trouble&&r`<p class="error" role="alert">${e.trouble}</p>`}
      <${ar} points=${n} marks=${a} empty=${c} stale=${!l} />
      ${l&&r`<${cc} sensed=${e} ...${s} />`}
      <${uc} sensed=${e} send=${t} />
      <${rr} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var mc=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],dc=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function xn({view:e,send:t}){return r`<${v} title="House rules">
    <${Y} label="Real dice" options=${mc} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${dc.map(([o,n,a])=>r`<${D} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${D} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${D} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var ir=k("Row","low"),co=k("RandomTable","rows").max,xe=Object.keys(Te),De=(e,t)=>bs[e.tiers][t]??"",pc=e=>/^-?\d+$/.test(e)&&e>=ir.min&&e<=ir.max,$c=e=>xe.find(t=>Te[t].includes(Number(e))),io=(e,t=null)=>({text:"",headline:"",low:String(e),high:"",tier:t});function kn(e){let t=e==="simple"?xe.map(o=>io("",o)):Object.values(Te).flat().sort((o,n)=>o-n).map(o=>io(o));return{name:"",formula:Tt[0],kind:e,tiers:"severity",rows:t}}function uo(e){let t=({text:o,headline:n,low:a,high:s,tier:l})=>e.kind==="simple"?{text:o,headline:n,tier:l,low:"",high:""}:{text:o,headline:n,tier:null,low:String(a),high:s===a?"":String(s)};return{...e,rows:e.rows.map(t)}}function mo(e){let t=e.rows.map(({text:o,headline:n,low:a,high:s,tier:l},i)=>{if(e.kind==="simple")return{text:o,headline:n,tier:l};let c=[a,s||a];if(!c.every(pc))throw new Error(`Row ${i+1} needs a whole number, up to a million, as its total.`);return{text:o,headline:n,low:Number(c[0]),high:Number(c[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function cr(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??$c(s.low)??xe[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(xe.map(a=>[a,0])),n=a=>String(Te[a][o[a]++%Te[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function ur({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?io("",o.tier):io(Number(o.high||o.low)+1)}var po=25,mr=e=>Math.floor(e/po);function fc(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function hc({draft:e,at:t,found:o,fixed:n,headlines:a,onChange:s,onRemove:l}){let i=e.rows[t],c=$=>`Row ${t+1} ${$}`,u=$=>h=>s({...i,[$]:h.target.value}),m=e.kind==="simple",p=o?.tiers[t];return r`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return r`<b>${m?De(e,i.tier):i.low}${i.high&&`\u2013${i.high}`}</b>`;if(m)return r`<select aria-label=${c("tier")} value=${i.tier} onChange=${u("tier")}>
        ${xe.map(h=>r`<option value=${h}>${De(e,h)}</option>`)}
      </select>`;let $=h=>s({...i,low:h.target.value,tier:null});return r`<input type="number" aria-label=${c("from")} value=${i.low} onInput=${$} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${c("to")} value=${i.high} placeholder=${i.low}
        onInput=${u("high")} />`})()}</div>
    <p class="tables-odds" data-tier=${xe.find($=>De(e,$)===p)}>
      ${o&&r`<span>${fc(o.odds[t])}</span> <small>${!m&&p}</small>`}
    </p>
    ${n?r`<p class="tables-text">${i.headline&&r`<b>${i.headline}</b>`}${i.text}</p>`:r`<div class="tables-text">
            ${a&&r`<input ...${k("Row","headline")} aria-label=${c("headline")} placeholder="Headline, or its opening words"
              value=${i.headline??""} onInput=${u("headline")} />`}
            <textarea rows="2" ...${k("Row","text")} aria-label=${c("text")}
              placeholder=${`Row ${t+1}: what goes wrong?`} value=${i.text} onInput=${u("text")} />
          </div>
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${l}>✕</button>`}
  </li>`}function dr({draft:e,found:t,fixed:o,page:n=0,removed:a,onChange:s}){let l=S(),i=Be(l),{rows:c}=e,[u,m]=b(()=>c.some(w=>w.headline)),p=(w,_,...T)=>[...c.slice(0,w),...T,...c.slice(w+_)],d=(w,_)=>{i(`[data-row="${w}"] textarea`),s({rows:p(w,0,_),page:mr(w),removed:null})},$=w=>{i(".tables-restore");let _=mr(c.length-2);s({rows:p(w,1),page:Math.min(n,_),removed:{at:w,row:c[w]}})},h=n*po,g=w=>r`<${ao} count=${c.length} size=${po} page=${n} onPage=${w} />`,y=c.slice(h,h+po).map((w,_)=>{let T=h+_;return r`<${hc} key=${T} ...${{draft:e,at:T,found:t,fixed:o,headlines:u}} onRemove=${()=>$(T)}
      onChange=${U=>s({rows:p(T,1,U)})} />`});if(a&&!o){let w=Math.max(0,Math.min(a.at-h,y.length));y.splice(w,0,r`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>d(a.at,a.row)}>Put the removed row back</button></li>`)}return r`<div class="stack" ref=${l}>
    ${!o&&r`<${D} label="Show headlines" hint="A few words for each row, to read at a glance" on=${u} onChange=${m} />`}
    ${g(w=>s({page:w}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${y}</ol>
    ${g(w=>{i(".tables-pager select"),s({page:w})})}
    ${!o&&r`<button type="button" class="button" disabled=${c.length>=co}
      onClick=${()=>d(c.length,ur(e))}>Add a row</button>`}
  </div>`}var pr=" (copy)",$r=(e,t)=>`${ve(e)}?${new URLSearchParams({version:t})}`,hr=({version:e,draft:t})=>({version:e,draft:t,edited:!1,theirs:null,page:0,removed:null});function _c(e,t){if(!t)return{version:"",edited:!0,theirs:null};if(t.version===e.version)return{theirs:null};let o={version:t.version,draft:uo(t.table)};return e.edited&&JSON.stringify(e.draft)!==JSON.stringify(o.draft)?{theirs:o}:hr(o)}function fr({draft:e}){let t=[...e.name].slice(0,O-pr.length).join("")+pr;return{draft:{...e,name:t},edited:!0,saved:null,version:null,fixed:!1,theirs:null}}function _r({view:e,workspace:t,current:o,update:n,onClose:a}){let s=Pe(),l=S();l.current=e.library.find(d=>d.table===t.saved)?.version??"";let i=()=>!!o().saved&&o().version!==l.current;async function c(){let d=await Je(ve(o().saved)).catch($=>{if($.code!=="not_found")throw $});n($=>_c($,d))}C(()=>{(i()||o().theirs)&&s.run(()=>o().saved&&c())},[l.current]);async function u(d){let{keys:[$]}=await J(ge,JSON.stringify({tables:[d]}));return n(()=>({saved:$})),Je(ve($))}async function m(d=o().version){let{draft:$,saved:h,edited:g,closed:y}=o();if(y||h&&!g)return;if(!$.name.trim())throw new Error("Give the table a name, then save it.");let w=mo($);try{let{version:_}=await(h?It($r(h,d),JSON.stringify(w)):u(w));n(T=>({version:_,theirs:null,edited:T.draft!==$}))}catch(_){if(_.code!=="table_changed")throw _;await c()}}async function p(){let{draft:d,saved:$,version:h}=o();$&&(await _e($r($,h)),n(()=>({saved:null,closed:!0})),N(`Deleted ${d.name}.`),a())}return{busy:s.busy,problem:s.problem,behind:i(),save:()=>s.run(m),remove:()=>s.run(p),copy:()=>s.run(()=>n(fr)),keepBoth:()=>s.run(()=>o().theirs&&(n(fr),m())),keepMine:()=>s.run(()=>m(t.theirs.version)),keepTheirs:()=>s.run(()=>n(d=>d.theirs&&hr(d.theirs)))}}var br=({saving:e})=>r`<div class="tables-conflict stack" role="group" aria-label="Two versions">
  <p role="alert">
    <b>Another device has changed this table.</b> Your edits are not saved yet. Keep both saves yours as a copy.
  </p>
  <div class="row even">
    <${R} label="Keep theirs" question="Throw away your unsaved changes?" yes="Throw away"
      onConfirm=${e.keepTheirs} />
    <${R} label="Keep mine" question="Replace the other device's changes? Undo cannot bring them back."
      yes="Replace" onConfirm=${e.keepMine} />
    <${f} class="primary" onClick=${e.keepBoth}>Keep both<//>
  </div>
</div>`;var bc=250,gc=[["simple","Simple"],["advanced","Advanced"]],vc=[["severity","Severity"],["rarity","Rarity"]],gr=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:"",headline:""}))});function yc(e,t){let o=le(()=>JSON.stringify(gr(e)),[e]),[n,a]=b(t?{shape:o,found:t}:{}),s=S(Promise.resolve());return C(()=>{if(o===n.shape)return;let l=!0;async function i(){if(l)try{let u=await J(`${ge}/odds`,JSON.stringify(mo(gr(e))));l&&a({shape:o,found:u})}catch(u){l&&a({problem:u.message})}}let c=setTimeout(()=>s.current=s.current.then(i),bc);return()=>{l=!1,clearTimeout(c)}},[o]),{...n,stale:o!==n.shape}}function wc({draft:e,edit:t}){let o=a=>({value:e[a],onInput:s=>t({[a]:s.target.value})}),n=a=>a!==e.kind&&t(cr(e,a));return r`<div class="tables-settings">
    <${x} label="Table name"><input maxlength=${O} ...${o("name")} /><//>
    <div class="row fields">
      <${x} label="Dice">
        <input ...${k("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} ...${o("formula")} />
      <//>
      ${Tt.map(a=>r`<${f} onClick=${()=>t({formula:a})}>${a}<//>`)}
    </div>
    <${Y} label="Kind" options=${gc} value=${e.kind} onChoose=${n} />
    <${Y} label="Tiers named by" options=${vc} value=${e.tiers}
      onChoose=${a=>t({tiers:a})} />
  </div>`}function xc({saved:e,edited:t,version:o},{busy:n,behind:a,problem:s}){return n?"Working\u2026":e&&o===""?"Deleted on another device. Save it to keep it":t||!e?"Not saved yet":a?s?"Out of date. Go back and open it again":"Working\u2026":"Saved"}function vr(e){let{view:t,workspace:o,examined:n,update:a,onClose:s}=e,{draft:l,saved:i,fixed:c,edited:u,page:m,removed:p,theirs:d}=o,{found:$,problem:h,stale:g}=yc(l,n),y=_r(e),w=t.library.some(q=>q.table===i),_=q=>a(Ue=>({draft:{...Ue.draft,...q},edited:!0}));function T({rows:q,...Ue}){q&&_({rows:q}),a(()=>Ue)}let U=u?r`<${R} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${s} />`:r`<${f} onClick=${s}>Back<//>`,V=(q,Ue)=>r`<a class="button" download href=${`${ve(i)}/export.${q}`}>${Ue}</a>`,mt=[...Object.values(t.scale_tables),...Object.values(t.places).map(q=>q.table)].includes(i)?" A place or scale still draws from it.":"",re=$?.warnings??[],ke=l.rows.filter(q=>!q.text.trim()).length,Q=[xc(o,y),h?"no odds":re.length>0&&F(re.length,"warning"),ke>0&&F(ke,"blank row")];return r`<${v} title=${l.name.trim()||"New table"} aside=${U} class=${g?"tables-stale":""}>
    ${c?r`<p class="muted">Built in, and rolled on ${l.formula}. Copy it to make it your own.</p>`:r`<${wc} draft=${l} edit=${_} />`}
    <${dr} ...${{draft:l,fixed:c,page:m,removed:p}} onChange=${T}
      found=${$?.odds.length===l.rows.length?$:null} />
    <${so} warnings=${re} />
    ${w&&r`<div class="row even">
      ${!u&&V("csv","Export CSV")} ${!u&&V("md","Export Markdown")}
      ${!c&&r`<${f} onClick=${y.copy}>Copy<//>
        <${R} label="Delete" class="danger" onConfirm=${y.remove}
          question=${`Delete ${l.name}? Undo cannot bring it back.${mt}`} />`}
    </div>`}
    <div class="tables-bar">
      ${d&&r`<${br} saving=${y} />`}
      <div class="grow">
        <p role="status">${c?"Built in":Q.filter(Boolean).join(" \xB7 ")}</p>
        <${Ie} text=${y.problem??h} />
        ${!y.problem&&re.length>0&&r`<small aria-hidden="true">${re[0]}</small>`}
      </div>
      ${!d&&r`<${f} class="primary" onClick=${c?y.copy:y.save}>${c?"Copy":"Save table"}<//>`}
    </div>
  <//>`}var yr=Ao/2**20,Sn=25,kc=e=>new Blob(["\uFEFF",e]);function Sc({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=b(0),[l,i]=b(o),c=({low:u,high:m,tier:p})=>e.kind==="simple"?De(e,p):u===m?u:`${u}\u2013${m}`;return r`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${O} value=${e.name}
        onInput=${u=>n({name:u.target.value})} />
    </div>
    <details open=${l} onToggle=${u=>i(u.target.open)}>
      <summary>${F(e.rows.length,"row")} on ${e.formula}</summary>
      ${l&&r`<div class="stack">
        <${ao} count=${e.rows.length} size=${Sn} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*Sn,(a+1)*Sn).map(u=>r`<dt>${c(u)}</dt><dd>${u.headline&&r`<b>${u.headline}</b><br />`}${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function Cc(e,t){let o=new Set(e.filter(a=>!t.some(s=>s.table===a))).size,n=e.length-o;return o?`Saved ${F(o,"table")}.${n?` Left out ${F(n,"duplicate")}.`:""}`:`Nothing was added: you have ${n===1?"that table":"those tables"} already.`}function wr({view:e,workspace:{pasted:t,reading:o},current:n,update:a,onClose:s}){let l=Pe(),i=S(),c=Be(i),u=o?.tables.filter(_=>!_.left)??[],m=_=>l.run(async()=>{if(_.size>Ao)throw new Error(`That is over ${yr} MB. Split it into smaller files.`);let T=await J(`${ge}/preview?${new URLSearchParams({name:_.name??""})}`,_);a(()=>({reading:T}))});async function p({target:_}){_.files[0]&&await m(_.files[0]),_.value=""}let d=_=>T=>a(({reading:U})=>({reading:{...U,tables:U.tables.map((V,pe)=>pe===_?{...V,...T}:V)}})),$=()=>l.run(async()=>{if(n().closed)return;let _=u.map(({left:U,...V})=>({...V,name:V.name.trim()}));if(_.some(U=>!U.name))throw new Error("Give each table a name, then save.");let{keys:T}=await J(ge,JSON.stringify({tables:_}));a(()=>({closed:!0})),N(Cc(T,e.library)),s()});function h(){if(!o)return s();c("textarea"),a(()=>({reading:null}))}let g=()=>r`
    <p class="muted">
      Foundry VTT, Roll20, Markdown, CSV, TSV or a plain list, up to ${yr} MB and ${F(co,"row")}.
      You see what was read before anything is saved.
    </p>
    <${x} label="Upload a file"><input type="file" onChange=${p} /><//>
    <${x} label="Or paste a table">
      <textarea rows="8" value=${t} onInput=${({target:{value:_}})=>a(()=>({pasted:_}))} />
    <//>`,y=()=>r`
    <${so} warnings=${o.warnings} />
    <ul class="rows">
      ${o.tables.map((_,T)=>r`<${Sc} key=${T} table=${_} at=${T}
        startOpen=${o.tables.length===1} onChange=${d(T)} />`)}
    </ul>`,w=o&&`${F(o.tables.length,"table")}, ${F(o.warnings.length,"warning")}`;return r`<div ref=${i}>
    <${v} title=${o?"Preview":"Import"} aside=${r`<${f} onClick=${h}>Back<//>`}>
      <div class="stack">${o?y():g()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${l.busy?"Working\u2026":w}</p>
          <${Ie} text=${l.problem} />
        </div>
        <${f} class="primary" disabled=${o?u.length===0:!t.trim()}
          onClick=${o?$:()=>m(kc(t))}>
          ${o?`Save ${F(u.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function Tc({view:e,onOpen:t}){let o=Pe(),n=no(e.library),a=s=>o.run(async()=>{let{table:l,examination:i,version:c}=await Je(ve(s.table));t({saved:s.table,version:c,fixed:s.built_in,draft:uo(l)},i)});return r`<${v} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(s=>r`<li key=${s.table}>
          <button type="button" onClick=${()=>a(s)}>
            <span class="grow">
              <b>${n.get(s.table)}</b>
              <small>${s.formula} · ${F(s.rows,"row")}${s.built_in&&" \xB7 built in"}</small>
            </span>
            ${s.table===e.table&&r`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Ie} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>t({draft:kn("simple")})}>New simple table<//>
      <${f} onClick=${()=>t({draft:kn("advanced")})}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total.</small>
  <//>`}function $o({view:e}){let[t,o]=za("tables",null),n=S(),a=S(),s=Be(n),l=S({workspace:t}),i=l.current;function c(m,p){l.current===i&&(l.current={workspace:m},a.current=p,s(".card-head button, .tables-library button"),o(m))}let u={workspace:t,current:()=>i.workspace,update(m){i.workspace={...i.workspace,...m(i.workspace)},l.current===i&&o(i.workspace)},onClose:()=>c(null)};return r`<div class="tables" ref=${n}>
    ${!t&&r`<${Tc} view=${e} onOpen=${c} />`}
    ${t?.draft&&r`<${vr} view=${e} examined=${a.current} ...${u} />`}
    ${t&&!t.draft&&r`<${wr} view=${e} ...${u} />`}
  </div>`}$o.belongsToTheBox=!0;var Ec=8;function Ac(e,t,{amount:o,unit:n,light:a}){let s=e.effects.some(c=>c.preset===t),l=a?s?"Relight":"Light":s?"Restart":"Start",i=kt[e.scale];return o*(ee[n]??i)<=i?`${l}, 1 die`:l}function Oc({view:e,send:t}){let{values:o,set:n}=A({counts:tt(e)}),a=Object.entries(e.presets),s=e.mode==="time";return a.length===0?r`<small>Add presets on World, to start each in one tap.</small>`:r`<div class="row taps">
      ${a.map(([l,i])=>r`<${de} key=${l} caption=${Ac(e,l,i)} disabled=${i.unit==="dice"&&!e.scale}
          onClick=${()=>t("start_preset",{preset:l,...s&&o})}>${i.name}<//>`)}
    </div>
    ${s&&r`<${Jt} view=${e} value=${o.counts} onChoose=${l=>n("counts",l)} />`}`}var Mc=({item:e,send:t})=>r`<li class="row">
  <p class="grow timer ran-out"><b>${e.name}</b> has run out <small>Hidden</small></p>
  <${f} class="primary" aria-label="Seen: ${e.name}" onClick=${()=>t("mark_seen",{effects:[e.effect]})}>Seen<//>
</li>`;function Cn({view:e,send:t}){let[o,n]=b(!1),{effects:a,expired:s}=e,l=a.filter((i,c)=>o||c<Ec||i.last_die);return r`<${v} title="Timers" class="scene"
    aside=${r`<span role="status">${s.length>0&&r`<b class="badge">${s.length} ran out</b>`}</span>`}>
    ${e.mode!=="overflow"&&r`<${Oc} view=${e} send=${t} />`}
    ${s.length+a.length>0&&r`<ul class="rows">
      ${s.map(i=>r`<${Mc} key=${i.effect} item=${i} send=${t} />`)}
      ${l.map(i=>r`<li key=${i.effect} class="row"><${Xt} item=${i} /><${Zt} item=${i} send=${t} /></li>`)}
    </ul>`}
    ${l.length<a.length&&r`<${f} onClick=${()=>n(!0)}>Show all ${a.length}<//>`}
    ${a.length>0&&r`<${Qt} view=${e} />`}
  <//>`}var xr=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function Tn({view:e,send:t}){let o=A({...Me("Watch",e.watches.names),word:e.watches.word},"Watch names"),n=A({name:""},"region"),[a,s]=b(null),l=Object.entries(e.watch_sets);async function i(){let p={watch_names:Ne("Watch",o.values),watch_word:o.values.word.trim()},d=await t("configure",p);return d&&o.forget(),d}async function c(p){o.edited&&!await i()||await t("save_watch_set",{name:p})&&(n.forget(),N(`Kept these names for ${p}.`))}function u(){let p=n.values.name.trim(),d=new Map(l).get(p);if(!d||!o.edited&&xr(d,e.watches))return c(p);let $=`${p} has names already: ${d.names.join(", ")}. Replace them?`;return s({question:$,yes:"Replace",onYes:()=>c(p)})}function m(p){let d=async()=>await t("use_watch_set",{name:p})&&o.forget();return o.edited?s({question:`Throw away the names that you typed, and use those of ${p}?`,yes:"Throw away",onYes:d}):d()}return r`<${v} title="Watches">
    <${E} onSubmit=${i}>
      <${qt} kind="Watch" form=${o} />
      <div class="row fields">
        <${x} label="The word for one"><input required maxlength=${O} ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${l.length>0&&r`<ul class="rows">
      ${l.map(([p,d])=>r`<li key=${p} class="row">
          <p class="grow"><b>${p}</b><small>${d.names.join(", ")}</small></p>
          <${f} aria-label="Use ${p}" disabled=${xr(d,e.watches)} onClick=${()=>m(p)}>Use<//>
          <${f} aria-label="Remove ${p}" onClick=${()=>t("remove_watch_set",{name:p})}>Remove<//>
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${u}>
      <${x} label="Keep these names for a region">
        <input required maxlength=${O} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
    ${a&&r`<${Xe} ...${a} onClose=${()=>s(null)} />`}
  <//>`}var kr=9;function En({view:e,send:t}){let[o,n]=b(!1),a=({scale:m})=>!!m&&m!==ro(e),s=new Set([...Object.keys(qe),...Object.keys(e.places)]),l={...qe,...e.places},i=[...s].map(m=>({name:m,...l[m]})).sort((m,p)=>a(m)-a(p)),c=i.filter(({name:m},p)=>o||p<kr||m===e.where);async function u(m){m.name===e.place||!await t("set_place",{name:m.name})||a(m)&&N(`Hits will draw from ${m.name} on the ${rt[m.scale]}.`)}return r`<${v} title="Where" class="scene" aside=${!e.where&&r`<small>No named place</small>`}>
    <div class="row taps">
      ${c.map(m=>r`<${de} key=${m.name} aria-pressed=${m.name===e.where}
          caption=${a(m)&&`on the ${rt[m.scale]}`} onClick=${()=>u(m)}>${m.name}<//>`)}
      ${i.length>kr&&r`<${f} aria-expanded=${o} onClick=${()=>n(!o)}>${o?"Fewer":`All ${i.length} places`}<//>`}
    </div>
  <//>`}var M=(e,t)=>({Card:e,when:t}),ut=e=>e.mode==="overflow",ct=e=>!ut(e),Cr=e=>ut(e)&&e.overflow?.ended===!1,Nc=e=>ut(e)&&!Cr(e),Rc=e=>ct(e)||e.expired.length>0,Sr=e=>e.ready_pools.on,An=e=>e.party.on,Tr=[{id:"play",title:"Play",waiting:e=>e.pending.length+e.expired.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[M(Xo),M(Bo,ct)],[M(nn,Cr),M(an,Nc),M(oo,ct),M(Cn,Rc)],[M(oo,ut),M(En,ct),M(ln,ct),M(Qo)]]},{id:"bowls",title:"Bowls",when:ut,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[M(wn)],[M(pn)]]},{id:"party",title:"Party",when:e=>Sr(e)||An(e),waiting:e=>e.claims.length+(An(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[M(_n,Sr)],[M(rn,An)],[M(jo)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[M(Go),M($n)],[M(Tn)],[M(Do)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[M($o)],[M(mn)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[M(en),M(Zo)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[M(xn),M(Fo)],[M(Uo),M(Ht),M(zt)],[M(bn)]]}];var Er=(e,t)=>e.filter(o=>o.when?.(t)??!0);function Lc(){let[e,t]=b(location.hash);return C(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function Pc({children:e}){let[t]=ls(o=>console.error(o));return t?r`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function Ic({tab:e,shown:t,view:o,send:n,resuming:a}){let s=S(null);t&&(s.current=o);let l=s.current;if(!l)return null;let i=({Card:c})=>r`<${Pc} key=${c}>
    <${c} key=${c.belongsToTheBox??l.campaign_id} view=${l} send=${n} resuming=${a} />
  <//>`;return r`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(c=>r`<div class="column">${Er(c,l).map(i)}</div>`)}
  </div>`}function Bc({tabs:e,current:t,view:o}){return r`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>r`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${Ze} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&r`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function Fc({view:e,status:t}){let[o,n]=b("");return r`<div class="banners" role="alert">
    ${t==="offline"&&r`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&r`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&r`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function Dc(){let{view:e,status:t,reopen:o,...n}=Hs(),{skipped:a,send:s}=Ks(e,n.send),l=Gs(e),i=Lc();if(t==="unpaired")return r`<main class="unpaired"><${No} onPaired=${o} /></main>`;e&&Es(e);let c=e?Er(Tr,e):[],u=c.find(m=>m.id===i)??c[0];return r`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&r`<${Bc} tabs=${c} current=${u} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${Fc} view=${e} status=${t} />
      ${c.map(m=>r`<${Ic} key=${m.id} tab=${m} shown=${m===u} ...${{view:e,send:s,resuming:l}} />`)}
      ${e&&r`<${Vs} view=${e} send=${s} skipped=${a} />`}
      <p class="spoken" aria-live="polite">${e&&`${Ts(e)} ${Rt(e)}`}</p>
    </main>
  </div>`}Nn();Xn(r`<${Dc} /><${Ls} />`,document.getElementById("app"));
